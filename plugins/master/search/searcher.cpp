#include "plugins/master/search/searcher.hpp"

#include "plugins/master/search/forced_wins.hpp"
#include "plugins/master/search/pruning.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>

namespace cinque::master {
namespace {

// The seed moves each estimate by up to this much, so that games differ.
constexpr int noise = 3;
// A smaller reduction saves less than searching twice costs.
constexpr float least_reduction = 0.3F;

// Whether the window asks for a proof, which estimates cannot give.
bool wants_proof(Window window) {
    return window.alpha >= best_estimate || window.alpha < -best_estimate;
}

bool answers_window(const Finding& known, Window window, float depth) {
    constexpr float rounding = 0.15F; // The table keeps depths to a quarter.
    if (window.is_wide() || known.depth + rounding < depth) {
        return false;
    }
    const Bound needed = known.score >= window.beta ? Bound::lower : Bound::upper;
    return known.bound == needed || known.bound == Bound::exact;
}

// The estimate, corrected by what an earlier search found.
Score best_guess(const Finding& known) {
    const Bound needed = known.score > known.estimate ? Bound::lower : Bound::upper;
    return known.bound == needed || known.bound == Bound::exact ? known.score : known.estimate;
}

Finding finding_of(Win win) {
    return {.move = win.move, .score = win_in(win.plies), .bound = Bound::exact};
}

Bound bound_of(Score score, Window window) {
    if (score >= window.beta) {
        return Bound::lower;
    }
    return score > window.alpha ? Bound::exact : Bound::upper;
}

} // namespace

Searcher::Searcher(PatternBoard& board, Surroundings surroundings)
    : board_(board), evaluator_(surroundings.workspace.evaluator),
      plies_(surroundings.workspace.plies), table_(surroundings.table), meter_(surroundings.meter),
      tuning_(surroundings.tuning), seed_(surroundings.seed), sight_(surroundings.sight),
      history_(tuning_) {
    evaluator_.start_from(board_, deepest_ply);
}

PrincipalVariation Searcher::search_root(Window window, float depth,
                                         std::span<const Cell> left_out) {
    const Workspace::Ply& root = plies_[0];
    plies_[0].line_length = 0;
    const Finding known = table_.find(board_.hash()).value_or(Finding{.estimate = estimate()});
    const Score score =
        search_moves({.window = window, .depth = depth, .left_out = left_out}, known);
    const auto moves = std::span(root.line).first(root.line_length);
    return {score, {moves.begin(), moves.end()}};
}

Score Searcher::estimate() {
    constexpr auto largest = static_cast<float>(best_estimate - noise - 1);
    const float exact = std::clamp(evaluator_.value(board_) * score_scale, -largest, largest);
    const auto shift = static_cast<Score>(scramble(board_.hash() ^ seed_) % (2 * noise + 1));
    return static_cast<Score>(exact) + shift - noise;
}

Score Searcher::search(Node node) {
    plies_[node.ply].line_length = 0;
    // The window never tells one proof from another, so no lost move can cause a cut-off.
    node.window = {std::clamp(node.window.alpha, -best_estimate - 1, best_estimate),
                   std::clamp(node.window.beta, -best_estimate, best_estimate + 1)};

    // 1. Threats may decide the position, or leave one move.
    if (const std::optional<Score> settled = settle_by_threats(node)) {
        return *settled;
    }

    // 2. Recall the position, or else try its fours and ask the network.
    const Finding known = first_look(node);
    if (is_proven(known.score)) {
        set_line(node.ply, known.move, false);
        return known.score;
    }

    // 3. The further the score is likely to be from the window, the less the node is searched.
    const Score guess = best_guess(known);
    const int lead =
        node.window.is_wide() || wants_proof(node.window) ? 0 : guess - node.window.beta;
    const bool is_futile = is_far_from_window(lead, node.depth, tuning_);
    node.depth -= reduction_for_lead(lead, tuning_);
    if (answers_window(known, node.window, node.depth)) {
        return known.score;
    }
    if (is_futile || node.depth <= horizon_of(board_, tuning_)) {
        return guess;
    }

    // 4. Search the moves.
    if (known.move == no_cell && node.depth >= tuning_.depth_that_needs_hash_move) {
        node.depth -= tuning_.reduction_without_hash_move;
    }
    const std::int64_t nodes_before = meter_.nodes();
    const Score score = search_moves(node, known);

    // 5. The policy rates some winning threats too low to be searched. So on the best line, unless
    // a move already cuts off, the solver looks as well.
    if (node.window.is_wide() && score < node.window.beta && !is_proven(score)) {
        return solve_for_win(node, meter_.nodes() - nodes_before).value_or(score);
    }
    return score;
}

// A win that it finds goes into the hash table, and becomes the node's line.
std::optional<Score> Searcher::solve_for_win(const Node& node, std::int64_t searched_nodes) {
    constexpr std::int64_t fewest_solver_nodes = 20;
    const auto nodes = static_cast<std::int64_t>(static_cast<float>(searched_nodes) *
                                                 tuning_.solver_share_on_best_line);
    if (nodes < fewest_solver_nodes || meter_.is_spent()) {
        return std::nullopt;
    }
    const std::optional<Win> win = thorough_win(board_, meter_, solver_plies(node), nodes);
    if (!win) {
        return std::nullopt;
    }
    table_.store(board_.hash(), finding_of(*win));
    set_line(node.ply, win->move, false);
    return win_in(win->plies);
}

int Searcher::solver_plies(const Node& node) const {
    return std::min(sight_, deepest_ply - static_cast<int>(node.ply));
}

std::optional<Score> Searcher::settle_by_threats(const Node& node) {
    if (const std::optional<Win> win = plain_win(board_); win && win->plies <= sight_) {
        set_line(node.ply, win->move, false);
        return win_in(win->plies);
    }
    if (board_.free_cells().empty()) {
        return 0;
    }
    if (node.ply >= deepest_ply) {
        return estimate();
    }
    const CellSet& fives = board_.cells(board_.waiter(), Threat::five);
    if (fives.empty()) {
        return std::nullopt;
    }
    if (fives.has_several()) {
        return loss_in(2);
    }
    const Cell block = fives.first();
    play(block);
    const Score score = search_child(node, node.window, node.depth, !node.expects_cut);
    board_.take_back();
    set_line(node.ply, block, true);
    return score;
}

Finding Searcher::first_look(const Node& node) {
    if (const std::optional<Finding> known = table_.find(board_.hash())) {
        return *known;
    }
    Finding found;
    if (const std::optional<Win> win = quick_win_by_fours(board_, meter_, solver_plies(node))) {
        found = finding_of(*win);
    } else {
        found.estimate = estimate();
    }
    table_.store(board_.hash(), found);
    return found;
}

// Whether the hash move is the only good one, by a shallower search of the others.
bool Searcher::is_singular(const Node& node, const Finding& known) {
    constexpr float most_missing_depth = 3;
    const Score bar = known.score - static_cast<Score>(tuning_.singular_margin);
    if (node.ply == 0 || !node.left_out.empty() || node.depth < tuning_.least_singular_depth ||
        known.move == no_cell || known.bound < Bound::lower ||
        known.depth < node.depth - most_missing_depth || bar <= -best_estimate) {
        return false;
    }
    const Node others{{bar - 1, bar}, node.depth / 2, node.ply, node.expects_cut, {&known.move, 1}};
    const bool is_alone = search_moves(others, known) < bar;
    plies_[node.ply].line_length = 0;
    return is_alone;
}

Score Searcher::search_moves(Node node, const Finding& known) {
    const float extension = is_singular(node, known) ? tuning_.singular_extension : 0;
    const Window given = node.window;
    const std::span<const Cell> left_out = node.left_out;
    const float leniency = given.is_wide() ? tuning_.leniency_on_best_line : 1;
    MovePicker& picker = plies_[node.ply].picker;
    picker.start(known.move, node.ply);

    // The picker leaves out the moves that lose this soon.
    Finding best{.score = loss_in(2), .estimate = known.estimate, .depth = node.depth};
    std::array<Cell, 16> failed{};
    int tried = 0;
    while (const std::optional<PickedMove> move = picker.next(board_, evaluator_, history_)) {
        if (std::find(left_out.begin(), left_out.end(), move->cell) != left_out.end()) {
            continue;
        }
        if (!is_loss(best.score)) {
            if (is_too_late(move->gap, tried, node.depth, leniency, tuning_)) {
                break;
            }
        } else if (tried > 0 && given.alpha >= -best_estimate &&
                   is_too_late(move->gap, tried, node.depth, tuning_.leniency_while_lost,
                               tuning_)) {
            best.score = -best_estimate; // As good as lost, but not proven.
            break;
        }

        const Score score = search_move(node, *move, tried, tried == 0 ? extension : 0);
        if (meter_.is_spent()) {
            return best.score;
        }
        if (node.ply == 0 && is_loss(score) && !refuted_moves_.contains(move->cell)) {
            refuted_moves_.toggle(move->cell);
        }
        best.score = std::max(best.score, score);
        if (score > node.window.alpha) {
            node.window.alpha = score;
            best.move = move->cell;
            set_line(node.ply, move->cell, true);
        }
        const std::size_t failures = std::min(static_cast<std::size_t>(tried++), failed.size() - 1);
        if (score >= node.window.beta || is_win(score)) {
            history_.learn(board_, node.ply, node.depth, move->cell,
                           std::span(failed).first(failures));
            break;
        }
        failed[failures] = move->cell;
    }

    if (is_loss(best.score) && pressure_on(board_) != Pressure::four) {
        best.score = std::max(best.score, loss_in(4)); // Any move lasts that long.
    }
    best.bound = bound_of(best.score, given);
    if (left_out.empty()) {
        table_.store(board_.hash(), best);
    }
    return best.score;
}

// Principal-variation search: after the first move, ask only whether a move is better, and ask a
// late move at less depth first.
Score Searcher::search_move(const Node& node, PickedMove move, int moves_before, float extension) {
    const MoveKind kind = kind_of(board_, move.cell);
    const float depth = node.depth - cost_of(kind, tuning_) + extension;
    const Window probe{node.window.alpha, node.window.alpha + 1};
    const bool is_on_best_line = node.window.is_wide();

    play(move.cell);
    constexpr Score unsearched = beyond_all_scores;
    Score score = unsearched;
    const auto needs_search = [&] {
        return score == unsearched || (score > probe.alpha && !is_proven(score));
    };
    if (moves_before > 0 && depth > 0) {
        const float reduction = reduction_of(kind, move.gap, moves_before, node.depth, tuning_) +
                                (node.expects_cut ? tuning_.reduction_at_cut_node : 0) -
                                (is_on_best_line ? tuning_.relief_on_best_line : 0);
        if (reduction > least_reduction) {
            score = search_child(node, probe, depth - reduction, true);
        }
    }
    if (needs_search() && (moves_before > 0 || !is_on_best_line)) {
        score = search_child(node, probe, depth, !node.expects_cut);
    }
    if (needs_search() && is_on_best_line) {
        score = search_child(node, node.window, depth, false);
    }
    board_.take_back();
    return score;
}

Score Searcher::search_child(const Node& node, Window window, float depth, bool expects_cut) {
    if (meter_.is_spent()) {
        return 0;
    }
    const Window flipped = window.flipped();
    return for_parent(search({flipped, depth, node.ply + 1, expects_cut && !flipped.is_wide()}));
}

void Searcher::play(Cell cell) {
    meter_.count_node();
    table_.prefetch(board_.hash_after(cell));
    board_.play(cell);
}

void Searcher::set_line(std::size_t ply, Cell first, bool is_continued) {
    Workspace::Ply& here = plies_[ply];
    const Workspace::Ply& next = plies_[ply + 1];
    const std::size_t rest = is_continued ? next.line_length : 0;
    here.line[0] = first;
    std::copy_n(next.line.begin(), rest, here.line.begin() + 1);
    here.line_length = first == no_cell ? 0 : rest + 1;
}

} // namespace cinque::master
