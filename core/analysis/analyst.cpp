#include "core/analysis/analyst.hpp"

#include "core/judge/best_lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <utility>

namespace cinque {
namespace {

// Until a player has reported, it may be one that shows nothing before its time is up.
constexpr Milliseconds silent_players_time{1000};
constexpr Milliseconds time_between_news{100};
constexpr int most_analysis_cores = 8;

} // namespace

// Takes reports on the player's threads, however many, and wakes the analyst for the first alone.
struct Analyst::Inbox {
    Inbox(const Position& position, int count) : lines(position, count) {}

    // Returns whether the analyst must be woken.
    bool put(const Report& report) {
        const std::scoped_lock lock(mutex);
        if (!lines.take(report)) {
            return false;
        }
        has_news = true;
        return !std::exchange(is_watched, true);
    }

    // After it has returned lines, call it again later: put() wakes nobody until it has come up
    // empty.
    std::optional<std::vector<Report>> news() {
        const std::scoped_lock lock(mutex);
        is_watched = std::exchange(has_news, false);
        return is_watched ? std::optional(lines.sorted()) : std::nullopt;
    }

    std::mutex mutex;
    BestLines lines;
    bool has_news = false;
    bool is_watched = false;
};

Seat analyst_seat(const std::string& spec, const PlayerResolver& resolve, int cores) {
    Seat seat = seat_for({spec}, resolve);
    if (seat.player->origin == Origin::shipped) {
        seat.player->options = {
            {"threads", std::to_string(std::clamp(cores, 1, most_analysis_cores))}};
    }
    return seat;
}

Analyst::Analyst(Executor& executor, PlayerFactory factory, Seat seat,
                 std::function<void()> changed)
    : player_(*seat.player), thinker_(executor, std::move(factory), std::move(seat)),
      changed_(std::move(changed)), next_reading_(executor) {}

void Analyst::share_with(std::shared_ptr<Judge> judge) {
    if (player_.origin == Origin::shipped && player_.info.id == judges_player_id) {
        judge_ = std::move(judge);
    }
}

// Stepping through a game carries what is known along it.
void Analyst::connect_to(const Position& next) {
    const bool is_forward = next.stones().size() > position_->stones().size();
    const Position& earlier = is_forward ? *position_ : next;
    Position later = is_forward ? next : *position_;
    if (!later.stones().empty()) {
        const Point move = later.stones().back().point;
        const bool has_alternated = later.stones().back().stone != later.to_move();
        later.take_back();
        if (has_alternated && later == earlier) {
            judge_->connect(earlier, move);
        }
    }
}

void Analyst::take_lines(std::vector<Report> lines) {
    lines_ = std::move(lines);
    // A player need not heed the exclusions.
    std::erase_if(lines_, [this](const Report& report) {
        return std::ranges::count(excluded_, report.line.front()) > 0;
    });
    lines_.resize(std::min(lines_.size(), static_cast<std::size_t>(line_count_)));
    if (!judge_ || lines_.empty()) {
        return;
    }
    if (!excluded_.empty()) {
        apply_judges_proofs(); // Such a search tells the judge nothing of the position as a whole.
        return;
    }
    SearchResult search{{0, line_count_}};
    for (const Report& report : lines_) {
        search.effort.nodes = std::max(search.effort.nodes, report.nodes);
        search.moves.push_back(candidate_from(report));
    }
    judge_->add_search(*position_, search);
    search_ = {.depth = lines_.front().depth, .nodes = search.effort.nodes};
    show_judges_lines();
}

void Analyst::apply_judges_proofs() {
    const Evaluation known = judge_->known(*position_).value_or(Evaluation());
    for (const auto& [value, line] : known.moves) {
        const auto listed = std::ranges::find(
            lines_, line.front(), [](const Report& report) { return report.line.front(); });
        const Report proof{.proven = value.proven, .line = line};
        if (listed == lines_.end()) {
            if (value.is_win() && std::ranges::count(excluded_, line.front()) == 0) {
                lines_.push_back(proof);
            }
        } else if (value.proven != 0 &&
                   (listed->proven == 0 || std::abs(value.proven) < std::abs(listed->proven))) {
            *listed = proof;
        }
    }
    std::ranges::stable_sort(lines_, is_better,
                             [](const Report& report) { return candidate_from(report).value; });
    lines_.resize(std::min(lines_.size(), static_cast<std::size_t>(line_count_)));
}

void Analyst::show_judges_lines() {
    const std::optional<Evaluation> known = judge_->known(*position_);
    if (!known || known->moves.empty()) {
        return;
    }
    lines_.clear();
    for (const auto& [value, line] : known->moves) {
        // A point that ignores a three or a four is no line worth listing.
        const bool is_pointless = !lines_.empty() && value.is_loss() && value.proven >= -2;
        if (std::ssize(lines_) < line_count_ && !is_pointless) {
            lines_.push_back({.rank = static_cast<int>(lines_.size()) + 1,
                              .depth = search_.nodes < known->nodes ? 0 : search_.depth,
                              .nodes = known->nodes,
                              .win_probability = value.chance,
                              .proven = value.proven,
                              .line = line});
        }
    }
}

void Analyst::follow(std::optional<Position> position) {
    if (position == position_) {
        return;
    }
    if (judge_ && position_ && position) {
        connect_to(*position);
    }
    position_ = std::move(position);
    excluded_.clear();
    restart();
}

void Analyst::follow_judge() {
    if (judge_ && position_) {
        excluded_.empty() ? show_judges_lines() : apply_judges_proofs();
    }
}

void Analyst::set_line_count(int count) {
    count = std::clamp(count, 1, most_analysed_lines);
    if (std::exchange(line_count_, count) != count) {
        restart();
    }
}

bool Analyst::can_exclude(Point point) const {
    return position_ && position_->board().is_free(point) &&
           std::ranges::count(excluded_, point) == 0 &&
           excluded_.size() + 1 < position_->board().free_points().size();
}

void Analyst::exclude(Point point) {
    if (can_exclude(point)) {
        excluded_.push_back(point);
        restart();
    }
}

void Analyst::include(Point point) {
    if (std::erase(excluded_, point) > 0) {
        restart();
    }
}

void Analyst::include_all() {
    if (!std::exchange(excluded_, {}).empty()) {
        restart();
    }
}

void Analyst::restart() {
    lines_.clear();
    fault_.reset();
    is_finished_ = false;
    search_ = {};
    next_reading_.cancel();
    thinker_.cancel();
    if (position_) {
        follow_judge();
        start_request();
    }
}

void Analyst::start_request() {
    // A player that cannot leave points out is asked for more lines instead.
    const int count =
        line_count_ + (player_.info.heeds_excluded ? 0 : static_cast<int>(excluded_.size()));
    inbox_ = std::make_shared<Inbox>(*position_, count);
    next_reading_.cancel();
    const auto on_report = [this, inbox = inbox_](const Report& report, const Post& post) {
        if (inbox->put(report)) {
            post([this] { read_inbox(); });
        }
    };
    const Limits limits{.move_time =
                            has_reported_ ? std::nullopt : std::optional(silent_players_time),
                        .lines = count};
    thinker_.think(
        {.position = *position_, .limits = limits, .excluded = excluded_}, Milliseconds(0),
        [this](const Answer& answer) { finish(answer); }, on_report);
}

void Analyst::read_inbox() {
    std::optional<std::vector<Report>> news = inbox_->news();
    if (!news) {
        return;
    }
    take_lines(std::move(*news));
    if (std::exchange(has_reported_, true)) {
        next_reading_.start(time_between_news, [this] { read_inbox(); });
    } else {
        start_request(); // This time without a limit.
    }
    changed_();
}

void Analyst::finish(const Answer& answer) {
    if (std::optional<std::vector<Report>> news = inbox_->news()) {
        take_lines(std::move(*news));
    }
    next_reading_.cancel();
    is_finished_ = true;
    if (const auto* fault = std::get_if<Fault>(&answer)) {
        fault_ = *fault;
    } else if (lines_.empty() && std::ranges::count(excluded_, std::get<Point>(answer)) == 0) {
        lines_ = {{.line = {std::get<Point>(answer)}}};
    }
    changed_();
}

} // namespace cinque
