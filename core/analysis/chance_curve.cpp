#include "core/analysis/chance_curve.hpp"

#include <memory>
#include <utility>

namespace cinque {
namespace {

// A count, not a time, so that a game has the same curve on every machine.
constexpr std::int64_t nodes_per_position = 50'000;
// Asked for one line, a player may make a forced move without weighing the position.
constexpr int lines_per_position = 2;

Outlook final_outlook(const Game& game) {
    const Stone side = winner(game.result());
    return side == Stone::none ? Outlook{game.to_move()} : Outlook{side, 1};
}

// The position after the move has been seen one move deeper. If it is better than what was
// foreseen, the move was a find, and no side's chance rises by its own move.
Outlook with_hindsight(Outlook outlook, Point played, const Outlook& after) {
    const double chance = after.chance_of(outlook.side);
    if (outlook.proven == 0 && chance > outlook.chance) {
        outlook.chance = chance;
        outlook.best = played;
        outlook.proven = after.proven < 0 ? 1 - after.proven : 0;
    }
    return outlook;
}

} // namespace

ChanceCurve::ChanceCurve(Executor& executor, PlayerFactory factory, Seat estimator, Game game,
                         std::function<void()> changed)
    : thinker_(executor, std::move(factory), std::move(estimator)), game_(std::move(game)),
      changed_(std::move(changed)), outlooks_(game_.moves().size() + 1) {
    game_.go_to(game_.moves().size());
    if (game_.is_over()) {
        outlooks_.back() = final_outlook(game_);
        go_back();
    } else {
        estimate();
    }
}

bool ChanceCurve::is_drop(std::size_t cursor) const {
    if (cursor + 1 >= outlooks_.size()) {
        return false;
    }
    const std::optional<Outlook>& before = outlooks_[cursor];
    const std::optional<Outlook>& after = outlooks_[cursor + 1];
    return before && after && before->best != game_.moves()[cursor] &&
           before->chance - after->chance_of(before->side) >= large_drop;
}

void ChanceCurve::estimate() {
    const auto last_report = std::make_shared<std::optional<Report>>();
    thinker_.think(
        {game_.position(), {.nodes = nodes_per_position, .lines = lines_per_position}},
        Milliseconds(0), [this, last_report](const Answer& answer) { take(answer, *last_report); },
        [last_report](const Report& report, const Post&) {
            if (report.rank == 1) {
                *last_report = report;
            }
        });
}

void ChanceCurve::take(const Answer& answer, const std::optional<Report>& report) {
    if (const auto* fault = std::get_if<Fault>(&answer)) {
        fault_ = *fault;
    } else {
        const std::size_t cursor = game_.cursor();
        if (report && report->win_probability) {
            const Outlook seen{game_.to_move(), *report->win_probability, report->proven,
                               std::get<Point>(answer)};
            outlooks_[cursor] =
                game_.can_redo() && outlooks_[cursor + 1]
                    ? with_hindsight(seen, game_.moves()[cursor], *outlooks_[cursor + 1])
                    : seen;
        }
        go_back();
    }
    changed_();
}

void ChanceCurve::go_back() {
    if (game_.can_undo()) {
        game_.undo();
        estimate();
    }
}

} // namespace cinque
