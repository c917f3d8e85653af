#include "core/review/reviewer.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace cinque {
namespace {

// A glance at every position gives a first result at once. A survey then finds the suspect moves,
// and most of the nodes go to a close look at those. Each has one in so many of the full nodes.
constexpr std::int64_t glance_divisor = 100;
constexpr std::int64_t survey_divisor = 12;
constexpr std::int64_t suspect_divisor = 3;
// So many positions are searched side by side before their proofs are carried along the game.
constexpr std::size_t survey_batch = 8;
// A second line stands in when the move played turns out worse than it looked.
constexpr int survey_lines = 2;
constexpr int alternatives = 3;
constexpr int last_resorts = 8;
constexpr double share_of_survey = 0.4;

// For the whole review.
std::int64_t node_budget(std::int64_t nodes_of_search, std::size_t moves) {
    constexpr std::int64_t fewest_moves = 50; // A shorter game may take as long.
    const std::int64_t counted = std::max(static_cast<std::int64_t>(moves), fewest_moves);
    return std::min(nodes_of_search, std::numeric_limits<std::int64_t>::max() / counted) * counted /
           3;
}

class Reviewer {
public:
    Reviewer(Judge& judge, const GameToReview& subject, const ReviewOptions& options)
        : judge_(judge), subject_(subject), moves_(subject.game.moves()), options_(options),
          positions_{subject.game.start()}, nodes_left_(node_budget(options.nodes, moves_.size())) {
        positions_.reserve(moves_.size() + 1);
        for (const Point move : moves_) {
            positions_.emplace_back(positions_.back()).play(move);
        }
    }

    GameReview run() {
        survey(effort(glance_divisor, survey_lines), false);
        tell(0);
        survey(effort(survey_divisor, survey_lines), true);
        look_at_choices();
        double share = share_of_survey;
        while (!is_stopped() && look_closely()) {
            share += (1 - share) / 4; // How many rounds it takes is not known.
            tell(share);
        }
        return {subject_, with_whole_wins(evaluations())};
    }

private:
    // A position of the game, or the one after another move from it.
    struct Probe {
        std::size_t cursor = 0;
        std::optional<Point> move;
        SearchEffort effort;
    };

    [[nodiscard]] bool is_stopped() const {
        return options_.stop != nullptr && options_.stop->is_stopped();
    }

    [[nodiscard]] SearchEffort effort(std::int64_t divisor, int lines) const {
        return {std::max<std::int64_t>(options_.nodes / divisor, 1), lines};
    }

    [[nodiscard]] Evaluations evaluations() const {
        Evaluations known;
        known.reserve(positions_.size());
        for (const Position& position : positions_) {
            known.push_back(judge_.known(position));
        }
        return known;
    }

    void tell(double share) const {
        if (options_.progress && !is_stopped()) {
            options_.progress({subject_, evaluations()}, share);
        }
    }

    // Back from the end, where the proofs begin, and then forward again.
    void carry_along_game() {
        for (std::size_t index = moves_.size(); index-- > 0;) {
            judge_.connect(positions_[index], moves_[index]);
        }
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            judge_.connect(positions_[index], moves_[index]);
        }
    }

    void survey(SearchEffort effort, bool tells) {
        for (std::size_t end = positions_.size(); end > 0 && !is_stopped();) {
            std::vector<Question> batch;
            while (end > 0 && batch.size() < survey_batch) {
                const Position& position = positions_[--end];
                const std::optional<Evaluation> known = judge_.known(position);
                // A proof needs only its best move.
                const bool is_proven = known && known->value.proven != 0;
                batch.push_back({position, {effort.nodes, is_proven ? 1 : effort.lines}});
            }
            nodes_left_ -= judge_.evaluate_all(batch, options_.threads, options_.stop);
            carry_along_game();
            if (tells) {
                tell(share_of_survey *
                     (1 - static_cast<double>(end) / static_cast<double>(positions_.size())));
            }
        }
    }

    void look_at_choices() {
        if (subject_.swap2.choices.empty()) {
            return;
        }
        std::vector<Question> questions;
        for (const MadeChoice& made : subject_.swap2.choices) {
            if (made.after_stones < positions_.size()) {
                questions.push_back({positions_[made.after_stones], effort(1, 1)});
            }
        }
        nodes_left_ -= judge_.evaluate_all(questions, options_.threads, options_.stop);
        carry_along_game();
    }

    // One round of searches for every suspect move. Returns false if none was left to make.
    bool look_closely() {
        // One full search stays in hand for the winning lines, and a third for later rounds.
        const std::int64_t allowance = (nodes_left_ - options_.nodes) / 3 * 2;
        if (allowance < effort(survey_divisor, 1).nodes) {
            return false;
        }
        const GameReview review(subject_, evaluations());
        std::vector<Probe> probes;
        for (std::size_t index = subject_.opening_moves; index < moves_.size(); ++index) {
            const std::optional<Evaluation>& before = review.evaluations()[index];
            const std::optional<Evaluation>& after = review.evaluations()[index + 1];
            if (before && after) {
                const Advice* advice = review.advice_on(index);
                const bool is_suspect = (advice != nullptr && advice->is_mistake()) ||
                                        find_mistake(*before, value_of_move(*after));
                add_probes(probes, index, *before, is_suspect);
            }
        }
        fit_probes(probes, allowance, review.decisive());
        std::vector<Question> questions;
        questions.reserve(probes.size());
        for (const Probe& probe : probes) {
            questions.push_back({positions_[probe.cursor], probe.effort});
            if (probe.move) {
                questions.back().position.play(*probe.move);
            }
        }
        nodes_left_ -= judge_.evaluate_all(questions, options_.threads, options_.stop);
        for (const Probe& probe : probes) {
            if (probe.move) {
                judge_.connect(positions_[probe.cursor], *probe.move);
            }
        }
        carry_along_game();
        return !probes.empty();
    }

    // Shortens the searches until they fit. Those of the turning point are served first.
    static void fit_probes(std::vector<Probe>& probes, std::int64_t allowance, const Advice* turn) {
        const auto rest =
            std::stable_partition(probes.begin(), probes.end(), [turn](const Probe& probe) {
                return turn != nullptr && probe.cursor == turn->index;
            });
        const auto fit = [](std::span<Probe> some, std::int64_t nodes) {
            double wanted = 0;
            for (const Probe& probe : some) {
                wanted += static_cast<double>(probe.effort.nodes);
            }
            const auto granted = static_cast<double>(nodes);
            if (wanted <= granted) {
                return static_cast<std::int64_t>(wanted);
            }
            for (Probe& probe : some) {
                const double share = static_cast<double>(probe.effort.nodes) / wanted;
                probe.effort.nodes =
                    std::max<std::int64_t>(static_cast<std::int64_t>(share * granted), 1);
            }
            return nodes;
        };
        allowance -= fit({probes.begin(), rest}, rest == probes.end() ? allowance : allowance / 2);
        fit({rest, probes.end()}, allowance);
        // The longest first, so that the threads end together.
        std::ranges::stable_sort(probes, std::greater(), &Probe::effort);
    }

    void add_probes(std::vector<Probe>& probes, std::size_t index, const Evaluation& before,
                    bool is_suspect) {
        const auto probe_once = [&](std::optional<Point> move, SearchEffort effort) {
            const bool is_new = probed_.emplace(index, move, effort).second;
            if (is_new) {
                probes.push_back({index, move, effort});
            }
            return is_new;
        };
        const Candidate* best = before.best();
        if (best == nullptr) {
            return;
        }
        if (!is_suspect) {
            // Before the blame moves back to an earlier move, more defences get their chance.
            if (best->value.is_loss() && !before.value.is_loss() &&
                probed_.contains({index, std::nullopt, effort(suspect_divisor, alternatives)})) {
                probe_once(std::nullopt, effort(suspect_divisor, last_resorts));
            }
            return;
        }
        // Calling it a missed win needs the longest search for a win that is still there.
        probe_once(moves_[index], effort(best->value.is_win() ? 1 : suspect_divisor, 1));
        if (!best->value.is_win() &&
            !probe_once(std::nullopt, effort(suspect_divisor, alternatives))) {
            // If the better move falls, the next round checks the one that takes its place.
            probe_once(best->move(), effort(1, 1));
        }
    }

    // Plays each win that the advice speaks of out to its five.
    Evaluations with_whole_wins(Evaluations known) {
        const GameReview review(subject_, known);
        for (const Advice& advice : review.advice()) {
            if (!advice.has_forced_win() && advice.kind != AdviceKind::long_win) {
                continue;
            }
            const std::size_t cursor = advice.index + (advice.shows_best_line() ? 0 : 1);
            if (known[cursor]->moves.empty() || known[cursor]->best()->value.proven == 0) {
                continue;
            }
            Candidate& win = known[cursor]->moves.front();
            Position after = positions_[cursor];
            after.play(win.move());
            judge_.connect(positions_[cursor], win.move());
            const WinningLine rest = judge_.winning_line(
                after, std::min(nodes_left_ / 2, options_.nodes) * 2, options_.stop);
            nodes_left_ -= rest.nodes;
            win.line.resize(1);
            win.line.insert(win.line.end(), rest.moves.begin(), rest.moves.end());
        }
        return known;
    }

    Judge& judge_;
    const GameToReview& subject_;
    const std::vector<Point>& moves_;
    const ReviewOptions& options_;
    std::vector<Position> positions_; // For each cursor.
    std::int64_t nodes_left_;
    std::set<std::tuple<std::size_t, std::optional<Point>, SearchEffort>> probed_;
};

} // namespace

GameReview review_game(Judge& judge, const GameToReview& subject, const ReviewOptions& options) {
    return subject.game.is_judged() ? Reviewer(judge, subject, options).run()
                                    : GameReview(subject, {});
}

std::int64_t nodes_behind(const GameReview& review) {
    constexpr std::int64_t unknown = std::numeric_limits<std::int64_t>::max() / survey_divisor;
    std::int64_t deepest = 0;
    std::int64_t surveyed = unknown; // Every position without a proof got at least the survey.
    for (const std::optional<Evaluation>& evaluation : review.evaluations()) {
        if (evaluation && !evaluation->is_over) {
            deepest = std::max(deepest, evaluation->nodes);
            if (evaluation->value.proven == 0) {
                surveyed = std::min(surveyed, evaluation->nodes);
            }
        }
    }
    return surveyed == unknown ? deepest : std::max(deepest, surveyed * survey_divisor);
}

} // namespace cinque
