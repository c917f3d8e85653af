#include "core/coach/game_review.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

SolverReview::SolverReview(Executor& executor, std::function<void()> changed)
    : changed_(std::move(changed)), reviewing_(executor) {}

void SolverReview::start(const Game& game, std::function<void()> finished) {
    game_ = game;
    review_ = {};
    progress_ = 0;
    shows_win_ = false;
    const auto work = [this, game](const StopSignal& stop, const Post& post) {
        const auto found = [&](const TurningPoint& point) { post([this, point] { add(point); }); };
        const auto advanced = [&](std::size_t done, std::size_t total) {
            post([this, done, total] {
                progress_ = static_cast<double>(done) / std::max(static_cast<double>(total), 1.0);
                changed_();
            });
        };
        return review_game(game, {.stop = &stop}, {found, advanced});
    };
    reviewing_.run(work, [this, finished = std::move(finished)](const Review& review) {
        review_ = review;
        // Unless the user has begun to look around.
        if (!shows_win_ && cursor() == game_.cursor() && !review_.turning_points.empty()) {
            select(review_.turning_points.size() - 1); // The one that decided the game.
        }
        finished();
        changed_();
    });
    go_to(game.cursor());
}

std::optional<std::size_t> SolverReview::selection() const {
    const std::size_t move = cursor();
    const std::vector<TurningPoint>& points = review_.turning_points;
    const auto found =
        std::find_if(points.begin(), points.end(),
                     [move](const TurningPoint& point) { return point.index == move; });
    return found == points.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - points.begin()));
}

void SolverReview::select(std::size_t index) {
    go_to(review_.turning_points.at(index).index);
}

void SolverReview::go_to(std::size_t cursor) {
    shown_ = GameTree(game_);
    shown_.go_to(cursor);
    shows_win_ = false;
    changed_();
}

void SolverReview::go_by(int moves) {
    shown_.go_by(moves);
    changed_();
}

void SolverReview::show_win() {
    if (const std::optional<std::size_t> index = selection()) {
        const TurningPoint& point = review_.turning_points[*index];
        // The game so far becomes set-up stones, so that the sequence is numbered from 1.
        const Game whole = winning_sequence(game_, point);
        Game sequence(whole.position());
        for (std::size_t move = whole.cursor(); move < whole.moves().size(); ++move) {
            sequence.play(whole.moves()[move]);
        }
        sequence.go_to(1);
        shows_win_ = true;
        win_index_ = point.index;
        shown_ = GameTree(sequence);
        changed_();
    }
}

void SolverReview::add(const TurningPoint& point) {
    std::vector<TurningPoint>& points = review_.turning_points;
    points.insert(
        std::find_if(points.begin(), points.end(),
                     [&](const TurningPoint& other) { return other.index > point.index; }),
        point);
    changed_();
}

} // namespace cinque
