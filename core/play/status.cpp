#include "core/play/status.hpp"

#include "core/play/opening_words.hpp"
#include "core/play/perfect_seat.hpp"
#include "core/records/movers.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string>
#include <utility>

namespace cinque {
namespace {

Message looking_back(const Game& game) {
    return message("Looking back at move {0} of {1}.", game.cursor(), game.moves().size());
}

Message turn_sentence(const Table& table) {
    const Stone side = table.side_to_act();
    const Message name = seat_name(table.seats(), side);
    if (table.awaits_human()) {
        return table.seats().mode() == Mode::two_players ? message("{0} to move.", name)
                                                         : message("Your move.");
    }
    if (!table.is_playable()) {
        return message("This position is for viewing only.");
    }
    if (table.seat_to_move().is_loading) {
        return message("{0} is loading…", name);
    }
    if (table.fault()) {
        return message("{0} could not move.", name);
    }
    if (table.thinking_since()) {
        return message("{0} is thinking…", name);
    }
    if (table.game().can_redo() && table.has_result()) {
        return looking_back(table.game());
    }
    return message("Paused. {0} is to move.", name);
}

// Not for a move of an opening book's, or of whoever had the seat before.
bool is_last_move_by_its_seat(const Table& table) {
    const GameTree& tree = table.tree();
    const Seat& seat = table.seats().of(opponent(tree.game().to_move()));
    const std::optional<Swap2>& swap2 = table.place().swap2;
    return tree.game().cursor() > opening_moves(tree.record()) &&
           (!swap2 || swap2->stones_placed() > swap2->opening_stones()) &&
           player_of(tree.record(), tree.node()) == recorded_name(seat);
}

// Of valid UTF-8 that is not empty.
std::string_view first_character(std::string_view text) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(text.front()));
    return text.substr(0, static_cast<std::size_t>(std::max(leading_ones, 1)));
}

// Hebrew, Arabic and their neighbours in Unicode, and their presentation forms.
bool is_right_to_left(std::string_view character) {
    return (character >= "\u0590" && character <= "\u08FF") ||
           (character >= "\uFB1D" && character <= "\uFEFC");
}

// Line breaks and other controls, and the marks that override the direction of what follows.
bool disturbs_a_line(std::string_view character) {
    return character < " " || (character >= "\u007F" && character <= "\u009F") ||
           (character >= "\xE2\x80\xA8" && character <= "\xE2\x80\xAE") ||
           (character >= "\xE2\x81\xA6" && character <= "\xE2\x81\xA9");
}

} // namespace

Message inline_name(std::string_view name) {
    const std::string valid = to_valid_utf8(name);
    std::string line;
    bool needs_marks = false;
    for (std::string_view rest = valid; !rest.empty();) {
        const std::string_view character = first_character(rest);
        rest.remove_prefix(character.size());
        needs_marks = needs_marks || is_right_to_left(character);
        if (!disturbs_a_line(character)) {
            line += character;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    const std::string left_to_right_mark = needs_marks ? "\u200E" : "";
    return verbatim(left_to_right_mark + std::string(trim(line)) + left_to_right_mark);
}

Message describe_thought(const Report& report) {
    if (report.proven != 0) {
        return report.proven > 0 ? message("Sees a win in {0}", report.proven)
                                 : message("Expects to lose in {0}", -report.proven);
    }
    return report.win_probability
               ? message("Rates its chance at {0}%", std::lround(*report.win_probability * 100))
               : message("Depth {0}", report.depth);
}

Message seat_name(const Seats& seats, Stone side) {
    const Seat& seat = seats.of(side);
    if (seat.player) {
        return player_name(*seat.player);
    }
    if (!seat.person.empty()) {
        return inline_name(seat.person);
    }
    if (seats.mode() != Mode::two_players) {
        return message("You");
    }
    if (seats.colours == Colours::fixed) {
        return message("{0}", side);
    }
    return message("Player {0}", seats.starting_side(side) == Stone::black ? 1 : 2);
}

Message result_sentence(const Outcome& outcome, const Seats& seats) {
    const Stone side = winner(outcome.result);
    if (outcome.ending != Ending::played_out) {
        return stated_result_sentence(outcome);
    }
    if (side == Stone::none) {
        return message("A draw.");
    }
    if (seats.mode() == Mode::computers) {
        return message("{0} wins as {1}.", seat_name(seats, side), side);
    }
    if (seats.mode() == Mode::against_computer && seats.of(side).is_human()) {
        return message("You win.");
    }
    return message("{0} wins.", seat_name(seats, side));
}

Message stated_result_sentence(const Outcome& outcome) {
    const Stone side = winner(outcome.result);
    if (side == Stone::none) {
        if (outcome.ending == Ending::agreement) {
            return message("A draw by agreement.");
        }
        return outcome.result == Result::draw ? message("A draw.") : Message();
    }
    switch (outcome.ending) {
    case Ending::resignation:
        return message("{0} wins by resignation.", side);
    case Ending::time:
        return message("{0} wins on time.", side);
    case Ending::forfeit:
        return message("{0} wins by forfeit.", side);
    case Ending::played_out:
    case Ending::agreement:
        break;
    }
    return message("{0} wins.", side);
}

std::vector<Message> status_sentences(const Table& table) {
    const Game& game = table.game();
    if (table.tree().is_over()) {
        return {game.board().is_full() && !game.winning_run()
                    ? message("The board is full: a draw.")
                    : result_sentence(table.tree().outcome(), table.seats())};
    }
    if (table.is_on_break()) {
        return {message("Paused. The clocks are stopped, and the board is hidden.")};
    }
    if (table.tree().new_line() == NewLine::becomes_main && table.has_result() && game.can_redo()) {
        return {looking_back(game)};
    }
    if (table.awaits_human() && table.place().is_in_opening()) {
        return opening_instructions(table);
    }
    std::vector<Message> sentences;
    if (Message news = choice_news(table); !news.empty()) {
        sentences.push_back(std::move(news));
    }
    if (const std::optional<Run> overline = game.overline()) {
        sentences.push_back(
            message("{0} in a row do not win: the rule is exactly five.", overline->length));
    } else if (table.awaits_human() && table.seats().mode() == Mode::against_computer &&
               is_last_move_by_its_seat(table)) {
        sentences.push_back(message("{0} played {1}.",
                                    seat_name(table.seats(), opponent(game.to_move())),
                                    *game.last_move()));
    }
    sentences.push_back(turn_sentence(table));
    // Until the first person has had a look at them.
    const std::size_t laid_out = opening_moves(table.tree().record());
    const std::size_t replies = table.seats().mode() == Mode::two_players ? 0 : 1;
    if (laid_out > 0 && game.cursor() >= laid_out && game.cursor() <= laid_out + replies) {
        sentences.push_back(message(
            "The first {0} stones are a fair opening, laid out to even the chances.", laid_out));
    }
    if (Message introduction = perfect_introduction(table); !introduction.empty()) {
        sentences.push_back(std::move(introduction));
    }
    return sentences;
}

} // namespace cinque
