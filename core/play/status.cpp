#include "core/play/status.hpp"

#include "core/players/wording.hpp"

namespace cinque {
namespace {

Message turn_sentence(const Table& table) {
    const Stone side = table.game().to_move();
    const Message name = seat_name(table.seats(), side);
    if (table.awaits_human()) {
        return table.seats().mode() == Mode::two_players ? message("{0} to move.", side)
                                                         : message("Your move.");
    }
    if (!table.is_playable()) {
        return message("This position is for viewing only.");
    }
    if (table.fault()) {
        return message("{0} could not move.", name);
    }
    if (table.thinking_since()) {
        return message("{0} is thinking…", name);
    }
    return message("Paused. {0} is to move.", name);
}

} // namespace

Message seat_name(const Seats& seats, Stone side) {
    if (const std::optional<PlayerChoice>& player = seats.of(side).player) {
        return player_name(*player);
    }
    return seats.mode() == Mode::two_players ? message("{0}", side) : message("You");
}

Message player_name(const PlayerChoice& player) {
    Message name = words_of(player, player.info.name);
    for (const OptionInfo& option : player.info.options) {
        const std::string& value = value_of(option, player.options);
        if (player.origin == Origin::shipped && option.id == "strength" &&
            value != option.default_value) {
            return message("{0} at strength {1}", name, value);
        }
    }
    return name;
}

Message result_sentence(const Game& game, const Seats& seats) {
    const Stone side = winner(game.result());
    if (side == Stone::none) {
        return message("The board is full: a draw.");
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
        break;
    }
    return message("{0} wins.", side);
}

std::vector<Message> status_sentences(const Table& table) {
    const Game& game = table.game();
    std::vector<Message> sentences;
    if (const std::optional<Run> overline = game.overline()) {
        sentences.push_back(
            message("{0} in a row do not win: the rule is exactly five.", overline->length));
    } else if (const std::optional<Point> last = game.last_move();
               last && table.awaits_human() && table.seats().mode() == Mode::against_computer) {
        sentences.push_back(
            message("{0} played {1}.", seat_name(table.seats(), opponent(game.to_move())), *last));
    }
    sentences.push_back(game.is_over() ? result_sentence(game, table.seats())
                                       : turn_sentence(table));
    return sentences;
}

} // namespace cinque
