#include "core/players/check/check_context.hpp"

#include "core/players/check/twin_player.hpp"
#include "core/players/loading/python_script.hpp"

#include <algorithm>
#include <cstdlib>

namespace cinque {
namespace {

constexpr int spare_margins = 10;

Message advice_for(FaultKind kind, const PlayerChoice& choice) {
    const bool is_engine = choice.origin == Origin::engine;
    if (is_python_plugin(choice) && (kind == FaultKind::crash || kind == FaultKind::error)) {
        return message(
            "To debug it, give the position to the script itself: python -m pdb player.py h8i9");
    }
    switch (kind) {
    case FaultKind::crash:
        return is_engine ? message("Send the engine the lines of the log by hand, in a debugger.")
                         : message("Run the line below in a debugger, with --in-process.");
    case FaultKind::time:
        return is_engine
                   ? message("Keep to INFO timeout_turn and time_left, and flush the output "
                             "after each line.")
                   : message("Return before the move's time or the time left is up, whichever "
                             "is less.");
    case FaultKind::illegal_move:
        return message("Choose a free point of the board in the request, which after Undo does not "
                       "follow from the one before.");
    case FaultKind::protocol:
        return message("Answer with x,y, and start any other line with MESSAGE or DEBUG.");
    case FaultKind::start:
        return message(
            "Make sure that it finds its files, or allow it more time with --start-limit.");
    case FaultKind::error:
    case FaultKind::unsupported:
        break;
    }
    return message("Return a move in every position, or declare fewer sizes and rules.");
}

} // namespace

const Position& CheckContext::usual_board() const {
    return *std::ranges::min_element(boards, {}, [](const Position& board) {
        return std::abs(board.size() - default_board_size);
    });
}

std::unique_ptr<Player> CheckContext::player(Milliseconds margin) const {
    PlayerSettings own = settings;
    own.time_margin = margin;
    own.log = log.sink();
    return make_player(choice, own);
}

std::unique_ptr<Player> CheckContext::player_with_long_margin() const {
    return player(settings.time_margin * spare_margins);
}

std::unique_ptr<Player> CheckContext::twinned_player() const {
    if (choice.origin == Origin::engine || is_python_plugin(choice) ||
        !runs_in_child(choice, settings.hosting)) {
        return std::make_unique<TwinPlayer>(player_with_long_margin(), player_with_long_margin());
    }
    CheckContext twinned = *this;
    twinned.choice.arguments = {"--twin"};
    return twinned.player_with_long_margin();
}

Reply CheckContext::try_move(Player& player, const Position& position, const Limits& limits,
                             const Watch& watch) {
    last_request = {position, limits, seed};
    last_was_swap2 = false;
    return ask(player, *last_request, watch);
}

Reply CheckContext::require_move(Player& player, const Position& position, const Limits& limits) {
    Reply reply = try_move(player, position, limits);
    if (const Fault* fault = reply.fault()) {
        fail(*fault);
    }
    return reply;
}

void CheckContext::fail(const Fault& fault) const {
    throw CheckFailure{fault.reason, advice_for(fault.kind, choice)};
}

} // namespace cinque
