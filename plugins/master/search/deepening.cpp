#include "plugins/master/search/deepening.hpp"

#include "plugins/master/search/forced_wins.hpp"
#include "plugins/master/search/reported_line.hpp"
#include "plugins/master/search/urgency.hpp"

#include <algorithm>

namespace cinque::master {
namespace {

constexpr int first_depth_with_aspiration = 3;

// With one sensible move, no iteration starts after this share of the usual time. That is enough
// to report a proof, and keeps nobody waiting.
constexpr double time_for_forced_move = 0.1;

// Before the search, the solver gets one in so many of the nodes.
constexpr int nodes_per_solver_node = 30;

} // namespace

Deepening::Deepening(const Position& position, Searcher::Surroundings surroundings, Budget& budget)
    : board_(position), surroundings_(surroundings), budget_(budget),
      searcher_(board_, surroundings) {}

PrincipalVariation Deepening::run(const Plan& plan) {
    excluded_ = plan.excluded;
    const std::optional<PrincipalVariation> win = known_win();
    const std::optional<PrincipalVariation> first = win ? win : first_guess();
    lines_ = {first ? *first : lost_line()};
    const bool has_no_choice = budget_.is_limited() && plan.lines == 1 && !win &&
                               excluded_.empty() && sensible_moves(board_).size() <= 1;

    Urgency urgency;
    for (int depth = plan.first_depth; depth <= plan.last_depth; ++depth) {
        search_lines(depth, plan.lines);
        surroundings_.meter.book();
        urgency.note(lines_.front().moves.front(), lines_.front().score);
        if (plan.report) {
            complete_lines(depth);
            plan.report(depth, lines_);
        }
        const bool is_all_proven =
            std::all_of(lines_.begin(), lines_.end(),
                        [](const PrincipalVariation& line) { return is_proven(line.score); });
        const bool is_worth_more =
            has_no_choice
                ? plan.values_forced_moves && budget_.allows_iteration(time_for_forced_move)
                : budget_.allows_iteration_at(urgency.factor());
        const bool goes_on = plan.is_helper ? !surroundings_.meter.is_spent() : is_worth_more;
        if (is_all_proven || !goes_on) {
            break;
        }
    }
    return lines_.front();
}

// A proof is kept as its first moves alone, and so is a move that beat its window when time ran
// out. A reader wants to see how they go on.
void Deepening::complete_lines(int depth) {
    for (PrincipalVariation& line : lines_) {
        if (is_win(line.score) && !surroundings_.meter.is_spent()) {
            play_out_win(board_, surroundings_.table, line.moves);
        } else if (!is_proven(line.score) && line.moves.size() == 1) {
            line.moves = remembered_line(board_, surroundings_.table, line.moves.front(), depth);
        }
    }
}

// The shorter of the solver's win and one that an earlier search proved.
std::optional<PrincipalVariation> Deepening::known_win() {
    const std::int64_t nodes = budget_.expected_nodes() / nodes_per_solver_node;
    const int sight = surroundings_.sight;
    std::optional<Win> win = thorough_win(board_, surroundings_.meter, sight, nodes);
    if (!win) {
        win = quick_win_by_fours(board_, surroundings_.meter, sight);
    }
    const std::optional<Win> known = remembered_win(board_, surroundings_.table);
    if (known && (!win || known->plies < win->plies)) {
        win = known;
    }
    if (win && is_excluded(win->move)) {
        const std::optional<Cell> five = allowed_five();
        win = five ? std::optional(Win{*five, 1}) : std::nullopt;
    }
    return win ? std::optional(PrincipalVariation{win_in(win->plies), {win->move}}) : std::nullopt;
}

// The policy's choice among the moves that are not known to lose.
std::optional<PrincipalVariation> Deepening::first_guess() {
    MovePicker& picker = surroundings_.workspace.plies[0].picker;
    picker.start(no_cell, 0);
    while (const auto move =
               picker.next(board_, surroundings_.workspace.evaluator, searcher_.history())) {
        if (!searcher_.refuted_moves().contains(move->cell) && !is_excluded(move->cell)) {
            return PrincipalVariation{searcher_.estimate(), {move->cell}};
        }
    }
    return std::nullopt;
}

// When every allowed move loses at once: a block that at least looks like one.
PrincipalVariation Deepening::lost_line() const {
    const std::optional<Cell> block =
        first_allowed(board_.cells(board_.waiter(), Threat::open_four));
    return {loss_in(pressure_on(board_) == Pressure::four ? 2 : 4),
            {block ? *block
                   : first_allowed(board_.free_cells()).value_or(board_.free_cells().first())}};
}

std::optional<Cell> Deepening::first_allowed(const CellSet& cells) const {
    std::optional<Cell> first;
    cells.for_each([&](Cell cell) {
        if (!first && !is_excluded(cell)) {
            first = cell;
        }
    });
    return first;
}

std::optional<Cell> Deepening::allowed_five() const {
    return first_allowed(board_.cells(board_.mover(), Threat::five));
}

bool Deepening::is_excluded(Cell cell) const {
    return std::find(excluded_.begin(), excluded_.end(), cell) != excluded_.end();
}

// Starts with a narrow window around the expected score, and widens it until the score falls
// inside.
std::optional<PrincipalVariation> Deepening::search_line(int depth, Score expected,
                                                         std::span<const Cell> left_out) {
    const auto widened = [](Score end) {
        return std::abs(end) < best_estimate ? end : (end < 0 ? -1 : 1) * beyond_all_scores;
    };
    std::optional<PrincipalVariation> found;
    auto margin = static_cast<Score>(surroundings_.tuning.aspiration_margin);
    Window window;
    if (depth >= first_depth_with_aspiration && !is_proven(expected)) {
        window = {std::min(widened(expected - margin), best_estimate - 1),
                  std::max(widened(expected + margin), 1 - best_estimate)};
    }
    for (;; margin *= 2) {
        PrincipalVariation line =
            searcher_.search_root(window, static_cast<float>(depth), left_out);
        const Score score = line.score;
        const bool is_cut_short = surroundings_.meter.is_spent();
        // A lost move says nothing about those that there was no time for.
        if (!line.moves.empty() && !(is_cut_short && is_loss(score))) {
            found = std::move(line);
        }
        if (is_cut_short || is_win(score) || (score > window.alpha && score < window.beta)) {
            return found;
        }
        if (score <= window.alpha) {
            window.alpha = widened(score - margin);
        } else {
            window.beta = widened(score + margin);
        }
    }
}

void Deepening::search_lines(int depth, std::size_t count) {
    std::vector<PrincipalVariation> fresh;
    std::vector<Cell> taken = excluded_;
    const auto add = [&](const PrincipalVariation& line) {
        if (fresh.size() < count &&
            std::find(taken.begin(), taken.end(), line.moves.front()) == taken.end()) {
            fresh.push_back(line);
            taken.push_back(line.moves.front());
        }
    };
    if (is_win(lines_.front().score)) {
        add(lines_.front()); // This iteration might prune it.
    }
    // The search takes it that the mover cannot make five.
    while (fresh.size() < count && !allowed_five()) {
        const Score expected = lines_[std::min(fresh.size(), lines_.size() - 1)].score;
        const std::optional<PrincipalVariation> line = search_line(depth, expected, taken);
        if (!line) {
            break;
        }
        add(*line);
    }
    std::stable_sort(
        fresh.begin(), fresh.end(),
        [](const PrincipalVariation& a, const PrincipalVariation& b) { return a.score > b.score; });
    // What there was no time for stays as the last iteration left it, unless it is refuted since.
    for (const PrincipalVariation& line : lines_) {
        if (is_loss(line.score) || !searcher_.refuted_moves().contains(line.moves.front())) {
            add(line);
        }
    }
    if (fresh.empty()) {
        add(first_guess().value_or(lines_.front()));
    }
    lines_ = std::move(fresh);
}

} // namespace cinque::master
