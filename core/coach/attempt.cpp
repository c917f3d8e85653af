#include "core/coach/attempt.hpp"

namespace cinque {
namespace {

Position after_playing(Position position, Point move) {
    position.play(move);
    return position;
}

Attempt refuted_by(const Solution& win, Point move, Stone winner) {
    return {Success::no,
            plural_message("After {1}, {2} can force a win in {0} move.",
                           "After {1}, {2} can force a win in {0} moves.", win.moves, move, winner),
            win.line.front()};
}

} // namespace

Attempt try_to_win(const Position& position, Point move, const Effort& effort) {
    const Stone mover = position.to_move();
    if (position.board().wins(move, mover)) {
        return {Success::yes, message("{0} makes five and wins.", move)};
    }
    const Position after = after_playing(position, move);
    if (after.board().is_full()) {
        return {Success::no, message("{0} fills the board, and the game is a draw.", move)};
    }
    ThreatJudge judge(effort);
    const Defence defence = judge.find_defence(after);
    if (defence.safety == Safety::lost) {
        return {Success::yes,
                plural_message("{1} is right: {2} wins in {0} more move.",
                               "{1} is right: {2} wins in {0} more moves.", defence.win.moves, move,
                               mover),
                defence.move};
    }
    if (const Solution loss = judge.find_win(after); loss.verdict == Verdict::win) {
        return refuted_by(loss, move, opponent(mover));
    }
    if (defence.safety == Safety::holds) {
        return {Success::no,
                message("After {0}, {1} answers at {2}, and {3} has no win by threats.", move,
                        opponent(mover), defence.move, mover),
                defence.move};
    }
    return {Success::not_proven, message("Whether {0} wins is not proven.", move), defence.move};
}

Attempt try_again(const Position& position, Mistake mistake, Point move, const Effort& effort) {
    if (mistake == Mistake::missed_win || position.board().wins(move, position.to_move())) {
        return try_to_win(position, move, effort);
    }
    const Stone other = opponent(position.to_move());
    const Solution reply = ThreatJudge(effort).find_win(after_playing(position, move));
    if (reply.verdict == Verdict::win) {
        return refuted_by(reply, move, other);
    }
    if (reply.verdict == Verdict::none) {
        return {Success::yes, message("{0} holds: {1} has no win by threats.", move, other)};
    }
    return {
        Success::not_proven,
        message("{0} may hold: no win was found for {1}, but that is not proven.", move, other)};
}

} // namespace cinque
