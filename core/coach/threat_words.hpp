// Threats as sentences, with the points to mark for them.
#pragma once

#include "core/text/message.hpp"

#include <cinque/position.hpp>
#include <cinque/tactics/threats.hpp>

#include <optional>
#include <vector>

namespace cinque {

struct ThreatNote {
    Message sentence;
    Stone stone = Stone::none;      // Whose threat it is.
    std::vector<Point> points{};    // The free points that the sentence names.
    std::optional<ForkKind> fork{}; // What those points make, if the threat is a fork.
};

// The most urgent threat for the side to move, in a game that is not over.
ThreatNote urgent_threat(const Position& position);
// Its sentence alone.
Message describe_threats(const Position& position);

// What a free point does for the side to move: the reason for a hint. Takes a few milliseconds
// at most.
Message explain_move(const Position& position, Point point);

// The same, but only if the move makes or stops a threat that has a name.
std::optional<Message> name_pattern(const Position& position, Point point);

// Whether a free point matters more to the opponent's lines than to the mover's own.
bool is_in_opponents_way(const Position& position, Point point);

// Whether a free point blocks one of the opponent's lines, or one end of an open four.
bool blocks_threat(const Position& position, Point point, const Threat& threat);

// The opponent's four, or else open three, that a free point does nothing to answer.
std::optional<Threat> ignored_threat(const Position& position, Point point);

} // namespace cinque
