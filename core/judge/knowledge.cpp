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

std::ptrdiff_t count_standing(const std::vector<Candidate>& moves) {
    return std::ranges::count_if(moves,
                                 [](const Candidate& move) { return !move.value.is_loss(); });
}

bool has_move(const std::vector<Candidate>& moves, Point move) {
    return std::ranges::find(moves, move, &Candidate::move) != moves.end();
}

} // namespace

void Knowledge::add_search(const SearchResult& search) {
    if (search.moves.empty()) {
        return;
    }
    for (const Candidate& move : search.moves) {
        if (move.value.proven != 0) {
            add_move(move, search.effort.nodes); // A proof outlives the search that found it.
        }
    }
    // A lost move is among the best only if all those that are not listed lose too.
    const auto lost = std::ranges::find_if(search.moves, &Value::is_loss, &Candidate::value);
    if (lost != search.moves.end()) {
        add_survivors({{search.moves.begin(), lost}, lost->value});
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
    if (move.value != Value::win_in(1)) {
        add_survivors({{move}, Value::loss_in(1)});
    }
}

void Knowledge::add_survivors(Survivors fresh) {
    if (survivors_) {
        const std::size_t ruled_out = std::erase_if(fresh.moves, [this](const Candidate& move) {
            return !has_move(survivors_->moves, move.move());
        });
        if (fresh.moves.size() == survivors_->moves.size() &&
            is_tighter_proof(survivors_->others, fresh.others)) {
            return;
        }
        if (ruled_out > 0 && is_better(survivors_->others, fresh.others)) {
            fresh.others = survivors_->others;
        }
    }
    survivors_ = std::move(fresh);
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
    if (saved.has_one_defence && saved.moves.size() > 1 && saved.moves[1].value.is_loss()) {
        add_survivors({{saved.moves.front()}, saved.moves[1].value});
    }
    if (saved.nodes > deepest_.effort.nodes && !saved.moves.empty()) {
        const auto lines = std::max<std::ptrdiff_t>(count_standing(saved.moves), 1);
        deepest_ = {{saved.nodes, static_cast<int>(lines)}, saved.moves};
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
    // A move that the deepest search left out is no better than the last that it listed. That is
    // an estimate: which moves lose, only the survivors tell.
    Value limit = Value::win_in(1);
    for (const Candidate& move : moves) {
        limit = move.value.is_loss() ? limit : move.value;
    }
    const auto add_unlisted = [&](Candidate move) {
        if (!has_move(moves, move.move())) {
            if (move.value.proven == 0) {
                move.value = at_most(move.value, limit);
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
    if (survivors_) {
        std::ranges::for_each(survivors_->moves, add_unlisted);
        for (Candidate& move : moves) {
            if (move.value.proven == 0 && !has_move(survivors_->moves, move.move())) {
                move.value = survivors_->others;
            }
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
    const std::ptrdiff_t standing = count_standing(known.moves);
    // To block a four is no choice.
    known.has_one_defence = survivors_ && survivors_->others != Value::loss_in(1) &&
                            standing == 1 && known.moves.size() > 1;
    if (best != nullptr && best->value.is_win()) {
        known.value = best->value;
    } else if (best != nullptr && survivors_ && standing == 0) {
        const Value others = at_most(survivors_->others, proof_.value_or(survivors_->others));
        known.value = is_better(others, best->value) ? others : best->value;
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
