// Replays a record's main line, to check it and to learn what a file left unsaid.
#pragma once

#include "core/records/record.hpp"

#include <optional>

namespace cinque {

struct Replay {
    Result result = Result::unfinished; // Only if the last move decides a game that we can judge.
    bool goes_past_five = false;
    std::optional<NodeId> repeated; // The first move to a taken point, where the replay stopped.
};

Replay replay_main_line(const Record& record, Rule rule);

// For a record that has just been read: assumes a rule if none was named, and leaves a result that
// the board shows to the board, so that it follows later changes. Returns Replay::repeated.
std::optional<NodeId> settle(Record& record);

bool is_on_main_line(const Record& record, NodeId node);

// Replaces whatever the point holds. Stone::none clears it.
void set_up_stone(Board& board, Move stone);

} // namespace cinque
