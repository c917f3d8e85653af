// Threats as sentences. find_threats() gives the same as marks for the board.
#pragma once

#include "core/text/message.hpp"

#include <cinque/position.hpp>
#include <cinque/tactics/threats.hpp>

namespace cinque {

// The most urgent threat for the side to move, in a game that is not over.
Message describe_threats(const Position& position);

// What a free point does for the side to move: the reason for a hint. Takes a few milliseconds
// at most.
Message explain_move(const Position& position, Point point);

} // namespace cinque
