#include "core/coach/lesson.hpp"

#include "core/game/symmetry.hpp"
#include "core/judge/mistake.hpp"
#include "core/players/perfect.hpp"

#include <cinque/tactics/threat_board.hpp>

#include <optional>
#include <utility>

namespace cinque {
namespace {

Attempt examine_off_proof(Judge& judge, const Challenge& challenge, Point move, bool leaves_proof,
                          const StopSignal& stop) {
    Attempt attempt = judge_attempt(judge, challenge, move, &stop);
    if (!ThreatBoard(challenge.position.board()).five_points(Stone::black).empty()) {
        return attempt; // It names the five that was passed over.
    }
    if (attempt.success == Success::yes) {
        attempt.sentence =
            leaves_proof ? message("{0} leaves Perfect's path, but is proven to win too.", move)
                         : message("{0} is still on a proven path.", move);
        return attempt;
    }
    // A puzzle fails a move that ends the threats, but here a quiet one may well win. The judge
    // remembers the search above, so one more node recalls its result.
    const Value value = judge.evaluate_move(challenge.position, move, {.nodes = 1}, &stop).value;
    if (value.is_loss()) {
        return attempt;
    }
    return {Success::not_proven,
            value.chance > chance_that_may_win
                ? message("{0} is off the proven path. It may win too, but Cinque has no proof of "
                          "that. Take it back to go on.",
                          move)
                : message("{0} is off the proven path, and seems to let the win go: your chance is "
                          "about {1}%. Take it back to go on.",
                          move, value.percent())};
}

} // namespace

Lesson::Lesson(std::shared_ptr<Proof> proof, std::shared_ptr<Judge> judge, std::uint64_t seed)
    : proof_(std::move(proof)), judge_(std::move(judge)), seed_(seed) {}

Challenge Lesson::challenge() {
    return {Position(proven_size, proven_rule), Goal::win};
}

Attempt Lesson::examine(const Challenge& challenge, Point move, const StopSignal& stop) {
    const Position& position = challenge.position;
    if (position.board().wins(move, Stone::black)) {
        return judge_attempt(*judge_, challenge, move, &stop);
    }
    const std::optional<ProofStep> step = proof_->step(position, stop);
    if (!step || !are_alike(position, move, step->move)) {
        return examine_off_proof(*judge_, challenge, move, step.has_value(), stop);
    }
    Position after = position;
    after.play(move);
    const auto [reply, answer] = defend(after, *step, stop);
    return {Success::yes,
            plural_message("{1} is on the proven path. {2} answers at {3}, and you win within {0} "
                           "move.",
                           "{1} is on the proven path. {2} answers at {3}, and you win within {0} "
                           "moves.",
                           answer.moves_left, move, Stone::white, reply),
            {reply, answer.move}};
}

std::vector<Point> Lesson::solve(const Challenge& challenge, SolutionPart part,
                                 const StopSignal& stop) {
    Position position = challenge.position;
    std::optional<ProofStep> step = proof_->step(position, stop);
    if (!step) {
        return full_solution(*judge_, challenge, &stop);
    }
    std::vector<Point> line{step->move};
    while (part == SolutionPart::whole_line && !position.board().wins(step->move, Stone::black)) {
        position.play(step->move);
        const auto [reply, answer] = defend(position, *step, stop);
        position.play(reply);
        step = answer;
        line.insert(line.end(), {reply, answer.move});
    }
    return line;
}

Defence Lesson::defend(const Position& position, ProofStep played, const StopSignal& stop) {
    // The very longest defence is one game and its mirror images, so the first few have some slack.
    constexpr std::size_t varied_stones = 6;
    const int longest = played.moves_left - 1;
    const bool varies = position.stones().size() < varied_stones;
    return proof_->toughest_defence(position, varies ? (3 * longest + 3) / 4 : longest, seed_,
                                    stop);
}

} // namespace cinque
