#include "core/analysis/defence_map.hpp"

#include "core/judge/mistake.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <thread>
#include <utility>

namespace cinque {
namespace {

// A win that takes longer to prove is no threat that a player would see.
constexpr std::int64_t threat_nodes = 20'000;
// Most points fall in the first round, and each round searches only those that are left.
constexpr std::array<std::int64_t, 3> nodes_of_rounds{1'000, 8'000, 60'000};
// The points that are still left then share these.
constexpr std::int64_t last_round_nodes = 4'000'000;
constexpr std::int64_t most_nodes_for_point = 1'000'000;
constexpr unsigned most_map_threads = 4;

using Checked = DefenceMapper::Checked;
using MapProgress = DefenceMapper::Progress;

std::vector<Point> unrefuted_points(const Judge& judge, const Position& position) {
    const Evaluation known = judge.known(position).value_or(Evaluation());
    std::vector<Point> points = position.board().free_points();
    std::erase_if(points, [&known](Point point) {
        const Candidate* move = known.find(point);
        return move != nullptr && move->value.proven != 0;
    });
    return points;
}

void search_points(Judge& judge, const Position& position, const std::vector<Point>& points,
                   std::int64_t nodes, const StopSignal& stop) {
    std::vector<Question> questions;
    questions.reserve(points.size());
    for (const Point point : points) {
        questions.push_back({position, {nodes}});
        questions.back().position.play(point);
    }
    const unsigned threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_map_threads);
    judge.evaluate_all(questions, static_cast<int>(threads), &stop);
    for (const Point point : points) {
        judge.connect(position, point);
    }
}

MapProgress map_defences(Judge& judge, const Position& position, const StopSignal& stop,
                         const std::function<void(MapProgress)>& tell) {
    Position passed = position;
    passed.set_to_move(opponent(position.to_move()));
    MapProgress progress{std::max(judge.evaluate(passed, {threat_nodes}, &stop).value.proven, 0)};
    if (progress.threat == 0) {
        return progress;
    }
    judge.evaluate(position, {threat_nodes}, &stop);
    for (const std::int64_t nodes : nodes_of_rounds) {
        if (stop.is_stopped()) {
            return progress;
        }
        search_points(judge, position, unrefuted_points(judge, position), nodes, stop);
        progress.checked = nodes == nodes_of_rounds.back() ? Checked::real_chances : Checked::wins;
        tell(progress);
    }
    if (const std::vector<Point> left = unrefuted_points(judge, position); !left.empty()) {
        search_points(judge, position, left,
                      std::min(last_round_nodes / std::ssize(left), most_nodes_for_point), stop);
    }
    progress.checked = Checked::all;
    return progress;
}

bool is_settled(Value value, Checked checked) {
    return value.proven != 0 || checked == Checked::all ||
           (checked == Checked::real_chances && value.chance >= hopeless_chance);
}

std::optional<Value> commonest_loss(const std::vector<Candidate>& losing) {
    std::map<int, int> counts;
    for (const Candidate& move : losing) {
        ++counts[-move.value.proven];
    }
    const auto most =
        std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    return most == counts.end() ? std::nullopt : std::optional(Value::loss_in(most->first));
}

} // namespace

const Candidate* DefenceMap::find_notable(Point point) const {
    for (const std::vector<Candidate>* moves : {&holding, &losing}) {
        if (const auto found = std::ranges::find(*moves, point, &Candidate::move);
            found != moves->end()) {
            return found->value != usual_loss ? &*found : nullptr;
        }
    }
    return nullptr;
}

DefenceMapper::DefenceMapper(Executor& executor, std::shared_ptr<Judge> judge,
                             std::function<void()> changed)
    : judge_(std::move(judge)), changed_(std::move(changed)),
      search_(executor, [this](const Message& reason) {
          problem_ = reason;
          changed_();
      }) {}

void DefenceMapper::follow(std::optional<Position> position) {
    if (position == position_) {
        return;
    }
    position_ = std::move(position);
    progress_.reset();
    problem_ = {};
    search_.cancel();
    if (!position_) {
        return;
    }
    const auto take = [this](Progress progress) {
        progress_ = progress;
        changed_();
    };
    search_.run(
        [judge = judge_, mapped = *position_, take](const StopSignal& stop, const Post& post) {
            return map_defences(*judge, mapped, stop,
                                [&](Progress so_far) { post([take, so_far] { take(so_far); }); });
        },
        take);
}

std::optional<DefenceMap> DefenceMapper::map() const {
    if (!position_ || !progress_) {
        return std::nullopt;
    }
    DefenceMap result{position_->to_move(), progress_->threat};
    if (result.threat == 0) {
        return result;
    }
    result.unchecked = position_->board().free_points();
    const Evaluation known = judge_->known(*position_).value_or(Evaluation());
    for (const Candidate& move : known.moves) {
        if (is_settled(move.value, progress_->checked)) {
            (move.value.is_loss() ? result.losing : result.holding).push_back(move);
            std::erase(result.unchecked, move.move());
        }
    }
    result.usual_loss = commonest_loss(result.losing);
    return result;
}

} // namespace cinque
