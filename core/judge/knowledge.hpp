// What the judge has learned about one position, and the Evaluation that it adds up to.
#pragma once

#include "core/judge/evaluation.hpp"

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace cinque {

// What to spend on one search. Counted in nodes, so that every machine gives the same answer.
struct SearchEffort {
    std::int64_t nodes = 200'000; // Master searches about a million a second.
    int lines = 1; // How many of the best moves to value. With 1, a proof ends the search.

    friend auto operator<=>(const SearchEffort&, const SearchEffort&) = default;
};

struct SearchResult {
    SearchEffort effort{0, 0};
    std::vector<Candidate> moves{}; // The best first.
};

class Knowledge {
public:
    // A search of the position itself.
    void add_search(const SearchResult& search);
    // What a search of `nodes` found in the position after the move.
    void add_move(const Candidate& move, std::int64_t nodes);
    // A proof from the position before, which need not name a move.
    void add_proof(Value value);
    // A five, or the block of one.
    void add_forced_move(const Candidate& move, std::int64_t nodes);
    // An evaluation that was made earlier, and saved.
    void restore(const Evaluation& saved);

    // Whether a search with this effort would add nothing.
    [[nodiscard]] bool covers(const SearchEffort& effort) const;
    // Nothing if the position is neither searched nor proven.
    [[nodiscard]] std::optional<Evaluation> evaluation(Stone side) const;

private:
    struct TriedMove {
        Candidate candidate;
        std::int64_t nodes = 0;
    };

    // The only moves that may not lose.
    struct Survivors {
        std::vector<Candidate> moves;
        Value others; // Every other move loses this soon, or sooner.
    };

    void add_survivors(Survivors fresh);
    [[nodiscard]] std::vector<Candidate> merged_moves() const;

    SearchResult deepest_;
    SearchResult widest_;
    std::vector<TriedMove> tried_;
    std::optional<Survivors> survivors_;
    std::optional<Value> proof_;
};

} // namespace cinque
