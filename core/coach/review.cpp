#include "core/coach/review.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <limits>
#include <mutex>
#include <optional>
#include <utility>

namespace cinque {
namespace {

struct Finding {
    std::optional<TurningPoint> turning_point;
    bool decided = true;
};

Message missed_sentence(const TurningPoint& point) {
    const auto& [played, stone] = point.played;
    if (point.win.moves == 1) {
        return message("{0} could have made five at {1}.", stone, point.better);
    }
    if (point.proven) {
        return plural_message("{1} had a forced win in {0} move, starting at {2}. After {3}, {4} "
                              "can stop every win by threats.",
                              "{1} had a forced win in {0} moves, starting at {2}. After {3}, {4} "
                              "can stop every win by threats.",
                              point.win.moves, stone, point.better, played, opponent(stone));
    }
    return plural_message("{1} had a forced win in {0} move, starting at {2}. Whether {3} also "
                          "wins is not proven.",
                          "{1} had a forced win in {0} moves, starting at {2}. Whether {3} also "
                          "wins is not proven.",
                          point.win.moves, stone, point.better, played);
}

Message allowed_sentence(const TurningPoint& point) {
    const Stone winner = opponent(point.played.stone);
    if (point.proven) {
        return plural_message(
            "After {1}, {2} can force a win in {0} move. After {3}, {2} has no win by threats.",
            "After {1}, {2} can force a win in {0} moves. After {3}, {2} has no win by threats.",
            point.win.moves, point.played.point, winner, point.better);
    }
    return plural_message(
        "After {1}, {2} can force a win in {0} move. {3} may hold, but that is not proven.",
        "After {1}, {2} can force a win in {0} moves. {3} may hold, but that is not proven.",
        point.win.moves, point.played.point, winner, point.better);
}

// A defence that exists, or may, is what makes the move a mistake.
Finding blame(TurningPoint point, Safety safety) {
    if (safety == Safety::lost || safety == Safety::may_be_lost) {
        return {.decided = safety == Safety::lost};
    }
    point.proven = safety == Safety::holds;
    point.sentence =
        point.mistake == Mistake::missed_win ? missed_sentence(point) : allowed_sentence(point);
    return {std::move(point)};
}

// A defence that is not proven gets a longer look before anyone is blamed for its sake.
Defence confirmed_defence(ThreatJudge& judge, const Position& position, Effort effort) {
    constexpr std::int64_t longer = 6;
    Defence defence = judge.find_defence(position);
    if (defence.safety != Safety::may_hold) {
        return defence;
    }
    effort.nodes =
        std::min(effort.nodes, std::numeric_limits<std::int64_t>::max() / longer) * longer;
    effort.searches = 4;
    ThreatJudge thorough(effort);
    Position after = position;
    after.play(defence.move);
    const Verdict verdict = thorough.find_win(after).verdict;
    if (verdict == Verdict::none) {
        defence.safety = Safety::holds;
    }
    return verdict == Verdict::win ? thorough.find_defence(position) : defence;
}

Finding examine(Game game, std::size_t index, const Effort& effort) {
    game.go_to(index);
    const Position before = game.position();
    const Move played{game.moves()[index], game.to_move()};
    game.redo();
    if (game.is_over()) {
        return {};
    }
    ThreatJudge judge(effort);
    const Solution own = judge.find_win(before);
    if (own.verdict == Verdict::win) {
        if (own.line.front() == played.point) {
            return {};
        }
        return blame({Mistake::missed_win, index, played, own.line.front(), own},
                     confirmed_defence(judge, game.position(), effort).safety);
    }
    const Solution reply = judge.find_win(game.position());
    if (reply.verdict != Verdict::win) {
        return {.decided = own.verdict == Verdict::none && reply.verdict == Verdict::none};
    }
    const Defence defence = confirmed_defence(judge, before, effort);
    if (defence.safety == Safety::may_hold && defence.move == played.point) {
        return {.decided = false}; // The second search of it fell short of the first.
    }
    return blame({Mistake::allowed_win, index, played, defence.move, reply}, defence.safety);
}

} // namespace

Review review_game(const Game& game, const Effort& effort, const ReviewWatch& watch, int threads) {
    const std::size_t total = game.moves().size();
    Review review;
    std::size_t done = 0;
    std::mutex results;
    std::atomic<std::size_t> taken = 0;
    const auto work = [&] {
        // From the end, where the move that lost the game is.
        for (std::size_t count = ++taken; count <= total; count = ++taken) {
            const std::size_t index = total - count;
            Finding finding = examine(game, index, effort);
            const std::lock_guard lock(results);
            if (effort.is_stopped()) {
                return;
            }
            if (finding.turning_point) {
                review.turning_points.push_back(std::move(*finding.turning_point));
                if (watch.found) {
                    watch.found(review.turning_points.back());
                }
            } else if (!finding.decided) {
                review.not_proven.push_back(index);
            }
            ++done;
            if (watch.progress) {
                watch.progress(done, total);
            }
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread) {
        others.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& other : others) {
        other.get();
    }
    std::ranges::sort(review.turning_points, {}, &TurningPoint::index);
    std::ranges::sort(review.not_proven);
    review.complete = done == total;
    return review;
}

Message summarise(const Review& review) {
    const std::size_t count = review.turning_points.size();
    if (!review.complete) {
        return plural_message("The review was stopped after finding {0} turning point.",
                              "The review was stopped after finding {0} turning points.", count);
    }
    if (count == 0) {
        return message("The review found no missed or allowed win.");
    }
    return plural_message("The review found {0} turning point.",
                          "The review found {0} turning points.", count);
}

Game winning_sequence(Game game, const TurningPoint& point) {
    const std::size_t start = point.index + (point.mistake == Mistake::allowed_win ? 1 : 0);
    game.go_to(start);
    for (const Point move : point.win.line) {
        game.play(move);
    }
    game.go_to(start);
    return game;
}

} // namespace cinque
