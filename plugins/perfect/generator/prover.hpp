// Fills a book: tries a move of Black's against every reply, until the solver can finish each game.
#pragma once

#include "plugins/perfect/generator/adviser.hpp"
#include "plugins/perfect/strategy/book.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>

namespace cinque::perfect {

class Prover {
public:
    // Hears of each new or better entry, after all those that it rests on.
    using Listener = std::function<void(std::uint64_t hash, Win win)>;

    explicit Prover(Book book = {}, Listener listener = {});

    // In how many moves Black, who is to move, is proven to win.
    std::optional<int> prove(const Stones& stones);

    // Searches the longest branches again, until the win takes at most `goal` moves, no shorter one
    // is found, or Master has spent `nodes`.
    std::optional<int> shorten(const Stones& stones, int goal, std::int64_t nodes);

    [[nodiscard]] const Book& book() const { return book_; }

private:
    std::optional<int> prove_within(const Stones& stones, int most_moves);
    std::optional<Win> find_win(const Stones& least, int most_moves);
    std::optional<Win> try_move(const Stones& stones, Cell move, int most_moves);

    Book book_;
    Listener listener_;
    Adviser adviser_;
    std::optional<std::int64_t> last_node_;
    std::unordered_map<std::uint64_t, int> failures_; // The most moves that were not enough.
};

} // namespace cinque::perfect
