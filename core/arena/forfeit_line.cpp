#include "core/arena/forfeit_line.hpp"

#include "core/players/ask.hpp"
#include "core/players/move_line.hpp"

namespace cinque {
namespace {

bool needs_replay(const PlayerChoice& loser, const Forfeit& forfeit, std::size_t opening_length,
                  PlayerSettings settings, const StopSignal* stop) {
    if (forfeit.request.position.stones().size() < opening_length + 2) {
        return false; // It was the player's first move.
    }
    if (forfeit.fault.kind == FaultKind::time) {
        return true; // Finding out would take as long again.
    }
    settings.log = {};
    const Reply reply = ask(*make_player(loser, settings), forfeit.request, {stop});
    return reply.fault() == nullptr || reply.fault()->kind != forfeit.fault.kind;
}

} // namespace

std::string forfeit_line(const PlayerChoice& loser, const Forfeit& forfeit,
                         std::size_t opening_length, const PlayerSettings& settings,
                         const StopSignal* stop) {
    std::string line = move_line(loser, forfeit.request, settings);
    if (forfeit.is_swap2_decision) {
        return line + " --swap2";
    }
    if (needs_replay(loser, forfeit, opening_length, settings, stop)) {
        line += " --replay";
        line += opening_length == 0 ? "" : " --opening " + std::to_string(opening_length);
    }
    return line;
}

} // namespace cinque
