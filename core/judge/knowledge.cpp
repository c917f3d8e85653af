#include "core/judge/knowledge.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace cinque {
namespace {

// A search spends about this share of its nodes on one good move, so a search of the position
// after that move needs only as many to know better.
constexpr std::int64_t searches_per_move = 4;

// A proof gives an upper bound on the length, so of two the shorter says more.
bool is_tighter_proof(Value fresh, Value old) {
    return fresh.proven != 0 && (old.proven == 0 || std::abs(fresh.proven) < std::abs(old.proven));
}

Value at_most(Value value, Value limit) {
    return is_better(value, limit) ? limit : value;
}

} // namespace

void Knowledge::add_search(const SearchResult& search) {
    if (search.moves.empty()) {
        return;
    }
    std::vector<Point> standing;
    for (const Candidate& move : search.moves) {
        if (move.value.proven != 0) {
            add_move(move, search.effort.nodes); // A proof outlives the search that found it.
        }
        if (!move.value.is_loss()) {
            standing.push_back(move.move());
        }
    }
    // A lost move is among the best only if all those that are not listed lose too.
    if (standing.size() < search.moves.size() &&
        (!survivors_ || standing.size() < survivors_->size())) {
        survivors_ = std::move(standing);
    }
    if (search.effort.nodes >= deepest_.effort.nodes) {
        deepest_ = search;
    }
    if (std::pair(search.effort.lines, search.effort.nodes) >=
        std::pair(widest_.effort.lines, widest_.effort.nodes)) {
        widest_ = search;
    }
}

void Knowledge::add_move(const Candidate& move, std::int64_t nodes) {
    const auto old = std::ranges::find(tried_, move.move(),
                                       [](const TriedMove& each) { return each.candidate.move(); });
    if (old == tried_.end()) {
        tried_.push_back({move, nodes});
        return;
    }
    const Candidate& known = old->candidate;
    const bool has_longer_line = move.value == known.value && move.line.size() > known.line.size();
    if (known.value.proven == 0 || is_tighter_proof(move.value, known.value) || has_longer_line) {
        *old = {move, nodes};
    }
}

void Knowledge::add_proof(Value value) {
    if (!proof_ || is_tighter_proof(value, *proof_)) {
        proof_ = value;
    }
}

void Knowledge::add_forced_move(const Candidate& move, std::int64_t nodes) {
    add_move(move, nodes);
    deepest_ = {{nodes, 1}, {move}};
    survivors_ = std::vector{move.move()};
}

void Knowledge::restore(const Evaluation& saved) {
    if (saved.value.proven != 0) {
        add_proof(saved.value);
    }
    for (const Candidate& move : saved.moves) {
        if (move.value.proven != 0) {
            add_move(move, saved.nodes);
        }
    }
    if (saved.nodes > deepest_.effort.nodes && !saved.moves.empty()) {
        deepest_ = {{saved.nodes, static_cast<int>(saved.moves.size())}, saved.moves};
    }
}

bool Knowledge::covers(const SearchEffort& effort) const {
    const auto is_enough = [&effort](const SearchResult& search) {
        return search.effort.nodes >= effort.nodes && search.effort.lines >= effort.lines;
    };
    if (is_enough(deepest_) || is_enough(widest_)) {
        return true;
    }
    const std::optional<Evaluation> known = evaluation(Stone::black);
    if (!known || known->moves.empty()) {
        return false;
    }
    return known->value.is_loss() ? !deepest_.moves.empty()
                                  : known->best()->value.is_win() && effort.lines == 1;
}

std::vector<Candidate> Knowledge::merged_moves() const {
    std::vector<Candidate> moves = deepest_.moves;
    // A move that the deepest search left out is no better than the last that it listed.
    const auto add_unlisted = [&](Candidate move) {
        if (std::ranges::count(moves, move.move(), &Candidate::move) == 0) {
            if (!deepest_.moves.empty() && move.value.proven == 0) {
                move.value = at_most(move.value, deepest_.moves.back().value);
            }
            moves.push_back(std::move(move));
        }
    };
    if (widest_.effort.lines > deepest_.effort.lines) {
        std::ranges::for_each(widest_.moves, add_unlisted);
    }
    for (const auto& [move, nodes] : tried_) {
        add_unlisted(move);
        Candidate& listed = *std::ranges::find(moves, move.move(), &Candidate::move);
        const bool is_deeper = nodes >= deepest_.effort.nodes / searches_per_move;
        if (move.value.proven != 0 || (listed.value.proven == 0 && is_deeper)) {
            listed = move;
        }
    }
    return moves;
}

std::optional<Evaluation> Knowledge::evaluation(Stone side) const {
    Evaluation known{.side = side, .moves = merged_moves(), .nodes = deepest_.effort.nodes};
    if (proof_ && proof_->is_loss()) {
        for (Candidate& move : known.moves) {
            move.value = at_most(move.value, *proof_);
        }
    }
    std::ranges::stable_sort(known.moves, is_better, &Candidate::value);

    const Candidate* best = known.best();
    const auto is_refuted = [&known](Point move) {
        const Candidate* found = known.find(move);
        return found != nullptr && found->value.is_loss();
    };
    const bool has_no_defence = survivors_ && std::ranges::all_of(*survivors_, is_refuted);
    known.has_one_defence = survivors_ && widest_.moves.size() > 1 && known.moves.size() > 1 &&
                            known.moves[1].value.is_loss() && !best->value.is_loss();
    if (best != nullptr && (best->value.is_win() || (best->value.is_loss() && has_no_defence))) {
        known.value = best->value;
    } else if (proof_) {
        known.value = *proof_;
    } else if (best == nullptr || deepest_.moves.empty()) {
        return std::nullopt;
    } else {
        known.value = Value::estimate(best->value.chance); // A move that is not listed may hold.
    }
    return known;
}

} // namespace cinque
