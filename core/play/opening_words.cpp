#include "core/play/opening_words.hpp"

#include "core/play/status.hpp"
#include "core/records/swap2_record.hpp"

namespace cinque {
namespace {

// Empty for the person who plays against the computer.
Message name_of_chooser(const Table& table, Role role) {
    const Stone starting_side = role == Role::opener ? Stone::black : Stone::white;
    if (const Seats& seats = table.seats(); seats.colours != Colours::fixed) {
        const Stone side = seats.starting_side(starting_side);
        const bool is_you = seats.mode() == Mode::against_computer && seats.of(side).is_human();
        return is_you ? Message() : seat_name(seats, side);
    }
    const Record& record = table.tree().record();
    const std::string& name =
        record.header.name_of(swap2_of(record)->state.colour_of(role).value_or(starting_side));
    if (!name.empty()) {
        return inline_name(name);
    }
    return role == Role::opener ? message("The opener") : message("The second player");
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
        // Once the turn has begun, this is the news.
        sentences.insert(
            sentences.end() - (swap2.stones_due() < (swap2.added_two() ? 2 : 3) ? 1 : 0),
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
    if (!swap2 || !swap2->is_done() || swap2->stones_placed() > swap2->opening_stones() + 1) {
        return {};
    }
    const Seats& seats = table.seats();
    return seats.mode() == Mode::against_computer ? message("You play {0}.", seats.human_side())
                                                  : Message();
}

Message choice_label(Swap2Choice choice) {
    if (choice == Swap2Choice::add_two) {
        return message("Add Two Stones");
    }
    return message("Take {0}", choice == Swap2Choice::take_black ? Stone::black : Stone::white);
}

std::vector<Message> choices_so_far(const Table& table) {
    const GameTree& tree = table.tree();
    const RecordedSwap2 opening =
        swap2_of(tree.record(), tree.last_node()).value_or(RecordedSwap2());
    const std::size_t cursor = tree.game().cursor();
    std::vector<Message> sentences;
    for (const MadeChoice& made : opening.choices) {
        if (made.after_stones + (table.turn_so_far().is_before_choice ? 1 : 0) > cursor) {
            break;
        }
        const Message name = name_of_chooser(table, made.by);
        const Stone taken = made.choice == Swap2Choice::take_black ? Stone::black : Stone::white;
        if (made.choice == Swap2Choice::add_two) {
            sentences.push_back(name.empty() ? message("You chose to add two stones.")
                                             : message("{0} chose to add two stones.", name));
        } else {
            sentences.push_back(name.empty() ? message("You took {0}.", taken)
                                             : message("{0} took {1}.", name, taken));
        }
    }
    return sentences;
}

} // namespace cinque
