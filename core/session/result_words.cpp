#include "core/session/result_words.hpp"

#include "core/game/rules.hpp"
#include "core/play/status.hpp"
#include "core/players/perfect.hpp"

namespace cinque {
namespace {

Message name_on_card(const Session& session, Stone side) {
    const Seats& seats = session.table().seats();
    return session.current().origin == GameOrigin::opened
               ? name_in_record(session.tree().record().header, side)
               : seat_name(seats, side);
}

// Empty if the record gives a result and no cause.
Message cause_of_end(const Session& session, Stone person) {
    const Game& game = session.tree().game();
    const Outcome outcome = session.tree().outcome();
    const Stone side = winner(outcome.result);
    if (outcome.ending == Ending::resignation && side != Stone::none) {
        return person == opponent(side)
                   ? message("You resigned.")
                   : message("{0} resigned.", name_on_card(session, opponent(side)));
    }
    if (outcome.ending == Ending::time && side != Stone::none) {
        return person == opponent(side)
                   ? message("Your time ran out.")
                   : message("{0} ran out of time.", name_on_card(session, opponent(side)));
    }
    if (outcome.ending == Ending::agreement) {
        return message("Both sides agreed to it.");
    }
    if (outcome.ending != Ending::played_out) {
        return stated_result_sentence(outcome);
    }
    if (game.winning_run()) {
        return message("Five in a row at move {0}.", game.cursor());
    }
    return game.board().is_full() ? message("The board is full.") : Message();
}

// Empty unless this win bears on the opponent's tick.
Message ladder_news(const Session& session, Stone person) {
    const std::optional<PlayerChoice>& player = session.table().seats().of(opponent(person)).player;
    if (!player || !session.is_played() || is_perfect(player->spec)) {
        return {};
    }
    if (session.current().counted.change.unaided_wins > 0) {
        return message("You beat {0} unaided.", player_name(*player));
    }
    return session.scores().is_beaten(*player)
               ? Message()
               : message("With Hint, Undo or a change of seats, it is not an unaided win.");
}

} // namespace

ResultCard result_card(const Session& session) {
    const Seats& seats = session.table().seats();
    const Mode mode = seats.mode();
    Stone person = mode == Mode::computers ? Stone::none : session.current().own_side;
    if (mode == Mode::against_computer && seats.colours != Colours::fixed) {
        person = seats.human_side(); // Each line has its own choice of colours.
    }
    const Stone side = winner(session.tree().outcome().result);
    ResultCard card{PersonalResult::win, {}, {cause_of_end(session, person)}};
    if (side == Stone::none) {
        card.result = PersonalResult::draw;
        card.title = message("A draw");
    } else if (side == person) {
        card.title = message("You win!");
        card.details.push_back(ladder_news(session, person));
    } else if (mode == Mode::computers && session.is_played()) {
        card.title = message("{0} wins as {1}", name_on_card(session, side), side);
    } else {
        card.result = person == Stone::none ? PersonalResult::win : PersonalResult::loss;
        card.title = message("{0} wins", name_on_card(session, side));
    }
    std::erase_if(card.details, [](const Message& detail) { return detail.empty(); });
    return card;
}

Message past_result(const Record& record, const Message& winner_name, Stone person,
                    bool is_put_aside) {
    const Outcome outcome = record.outcome();
    const Stone side = winner(outcome.result);
    if (outcome.result == Result::unfinished) {
        return message("Unfinished");
    }
    if (side == Stone::none) {
        return message("A draw");
    }
    // A game that was put aside and has a result was finished by computers.
    if (person == Stone::none || is_put_aside) {
        return message("{0} won", winner_name);
    }
    if (side == person) {
        return message("You won");
    }
    if (outcome.ending == Ending::time) {
        return message("You lost on time");
    }
    return outcome.ending == Ending::resignation ? message("You resigned") : message("You lost");
}

Message name_in_record(const Header& header, Stone side) {
    const std::string& name = header.name_of(side);
    return name.empty() ? message("{0}", side) : inline_name(name);
}

Message picture_caption(const Record& record) {
    const Header& header = record.header;
    const Outcome outcome = record.outcome();
    const Stone side = winner(outcome.result);
    const std::size_t moves = record.line().game.moves().size();
    Message state = header.view_only ? inline_name(header.rule_word) : rule_name(header.rule);
    if (outcome.result == Result::draw) {
        state = message("A draw");
    } else if (side != Stone::none) {
        state = outcome.ending == Ending::played_out
                    ? plural_message("{1} wins in {0} move", "{1} wins in {0} moves", moves, side)
                    : stated_result_sentence(outcome);
    }
    return message("{0} – {1} · {2}", name_in_record(header, Stone::black),
                   name_in_record(header, Stone::white), state);
}

} // namespace cinque
