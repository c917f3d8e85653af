#include "core/play/places.hpp"

#include "core/records/move_times.hpp"
#include "core/records/swap2_record.hpp"

namespace cinque {

std::vector<Place> places_of(const GameTree& tree) {
    const std::vector<NodeId>& nodes = tree.line().nodes;
    const std::optional<RecordedSwap2> recorded =
        tree.new_line() == NewLine::becomes_main && tree.game().start().stones().empty()
            ? swap2_of(tree.record(), tree.last_node())
            : std::nullopt;
    std::optional<Swap2> swap2 = recorded ? std::optional(Swap2()) : std::nullopt;
    std::span<const MadeChoice> choices;
    if (recorded) {
        choices = recorded->choices;
    }
    std::vector<Place> places;
    const auto add = [&](NodeId node, std::size_t cursor) {
        Stone starting_side = tree.game().mover(cursor);
        if (swap2) {
            starting_side = swap2->to_act() == Role::opener ? Stone::black : Stone::white;
        }
        places.push_back({node, cursor, starting_side, swap2});
    };
    add(nodes.front(), 0);
    for (std::size_t cursor = 1; cursor < nodes.size(); ++cursor) {
        if (swap2 && swap2->can_place()) {
            swap2->place();
        } else {
            swap2.reset(); // A line that has lost its choice goes on as a plain game.
        }
        add(nodes[cursor], cursor);
        if (swap2 && !choices.empty() && choices.front().after_stones == cursor) {
            swap2->choose(choices.front().choice);
            add(choices.front().node, cursor);
            choices = choices.subspan(1);
        }
    }
    return places;
}

Clock clock_after(std::span<const Place> places, const Record& record, TimeControl control,
                  Stone starting_side) {
    Clock clock(control);
    for (std::size_t index = 1; index < places.size(); ++index) {
        const std::optional<Milliseconds> time = time_taken(record, places[index].node);
        if (time && places[index - 1].starting_side == starting_side) {
            clock.spend(*time);
            if (places[index].starting_side != starting_side) {
                clock.add_increment();
            }
        }
    }
    return clock;
}

} // namespace cinque
