#include "core/play/review_table.hpp"

#include <algorithm>
#include <utility>

namespace cinque {

ReviewTable::ReviewTable(Executor& executor, std::function<void()> changed)
    : executor_(executor), table_(executor, {}, {}), changed_(std::move(changed)),
      reviewing_(executor) {
    table_.limit_play(0);
    table_.listen([this](TableEvent) { changed_(); });
}

void ReviewTable::start(const Game& game, std::function<void()> finished) {
    game_ = game;
    review_ = {};
    progress_ = 0;
    shows_win_ = false;
    current_run_ = std::make_shared<ReviewTable*>(this);
    const auto post = [&executor = executor_, run = std::weak_ptr(current_run_)](auto change) {
        executor.post(if_alive(run, [change](ReviewTable& own) {
            change(own);
            own.changed_();
        }));
    };
    const ReviewWatch watch{
        [post](const TurningPoint& point) { post([point](ReviewTable& own) { own.add(point); }); },
        [post](std::size_t done, std::size_t total) {
            const double share =
                static_cast<double>(done) / std::max(static_cast<double>(total), 1.0);
            post([share](ReviewTable& own) { own.progress_ = share; });
        }};
    reviewing_.run(
        [game, watch](const StopSignal& stop) { return review_game(game, {.stop = &stop}, watch); },
        [this, finished = std::move(finished)](const Review& review) {
            current_run_.reset();
            review_ = review;
            // Unless the user has begun to look around.
            if (!shows_win_ && cursor() == game_.cursor() && !review_.turning_points.empty()) {
                select(review_.turning_points.size() - 1); // The one that decided the game.
            }
            finished();
            changed_();
        });
    table_.start(game, {}, 0, true);
}

std::optional<std::size_t> ReviewTable::selection() const {
    const std::size_t move = cursor();
    const std::vector<TurningPoint>& points = review_.turning_points;
    const auto found =
        std::find_if(points.begin(), points.end(),
                     [move](const TurningPoint& point) { return point.index == move; });
    return found == points.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - points.begin()));
}

void ReviewTable::select(std::size_t index) {
    go_to(review_.turning_points.at(index).index);
}

void ReviewTable::go_to(std::size_t cursor) {
    Game game = game_;
    game.go_to(cursor);
    shows_win_ = false;
    table_.follow(std::move(game));
}

void ReviewTable::show_win() {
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
        table_.follow(std::move(sequence));
    }
}

void ReviewTable::add(const TurningPoint& point) {
    std::vector<TurningPoint>& points = review_.turning_points;
    points.insert(
        std::find_if(points.begin(), points.end(),
                     [&](const TurningPoint& other) { return other.index > point.index; }),
        point);
}

} // namespace cinque
