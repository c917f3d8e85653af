#include "core/play/opening_words.hpp"

#include "core/play/status.hpp"
#include "core/records/swap2_record.hpp"

namespace cinque {
namespace {

// The choice that follows the last stone on the board, if any does.
Message recorded_choice(const GameTree& tree) {
    const Record& record = tree.record();
    for (const MadeChoice& made :
         swap2_of(record, tree.last_node()).value_or(RecordedSwap2()).choices) {
        if (made.after_stones != tree.game().cursor()) {
            continue;
        }
        const bool is_opener = made.by == Role::opener;
        const std::string& name =
            record.header.name_of(swap2_of(record)->state.colour_of(made.by).value_or(
                is_opener ? Stone::black : Stone::white));
        const Message chooser =
            name.empty() ? message("Player {0}", is_opener ? 1 : 2) : inline_name(name);
        return made.choice == Swap2Choice::add_two
                   ? message("{0} chose to add two stones.", chooser)
                   : message("{0} took {1}.", chooser,
                             made.choice == Swap2Choice::take_black ? Stone::black : Stone::white);
    }
    return {};
}

} // namespace

std::vector<Message> opening_instructions(const Table& table) {
    const Swap2& swap2 = *table.place().swap2;
    const Message rival = seat_name(table.seats(), opponent(table.side_to_act()));
    std::vector<Message> sentences;
    if (table.seats().mode() == Mode::two_players) {
        sentences.push_back(
            message("Your turn, {0}.", seat_name(table.seats(), table.side_to_act())));
    }
    switch (swap2.stage()) {
    case Swap2Stage::place_three:
    case Swap2Stage::place_two:
        sentences.push_back(
            swap2.added_two()
                ? message("Add two stones. {0} then picks a side, so keep the game even.", rival)
                : message("Place three stones. {0} then picks a side, so keep the game even.",
                          rival));
        sentences.push_back(
            message("Stone {0} is for {1}.", swap2.stones_placed() + 1, table.game().to_move()));
        break;
    case Swap2Stage::first_choice:
        sentences.push_back(
            message("Pick a side, or add two stones and let {0} pick. {1} moves next.", rival,
                    Stone::white));
        break;
    case Swap2Stage::second_choice:
        sentences.push_back(message("{0} added two stones, so you pick a side. {1} moves next.",
                                    rival, Stone::white));
        break;
    case Swap2Stage::done:
        break;
    }
    return sentences;
}

Message choice_news(const Table& table) {
    const std::optional<Swap2>& swap2 = table.place().swap2;
    if (!swap2) {
        return recorded_choice(table.tree());
    }
    if (!swap2->is_done() || swap2->stones_placed() > swap2->opening_stones() + 1) {
        return {};
    }
    const Seats& seats = table.seats();
    const Stone taken = *swap2->colour_of(swap2->added_two() ? Role::opener : Role::responder);
    if (seats.mode() != Mode::against_computer) {
        return message("{0} took {1}.", seat_name(seats, taken), taken);
    }
    return seats.of(taken).is_human() ? message("You play {0}.", taken)
                                      : message("{0} took {1}, so you play {2}.",
                                                seat_name(seats, taken), taken, opponent(taken));
}

Message choice_label(Swap2Choice choice) {
    if (choice == Swap2Choice::add_two) {
        return message("Add Two Stones");
    }
    return message("Take {0}", choice == Swap2Choice::take_black ? Stone::black : Stone::white);
}

Message choice_remark(Swap2Choice choice) {
    if (choice == Swap2Choice::add_two) {
        return message("two more");
    }
    return message("{0} taken", choice == Swap2Choice::take_black ? Stone::black : Stone::white);
}

} // namespace cinque
