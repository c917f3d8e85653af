#include "plugins/perfect/generator/prover.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cinque::perfect {
namespace {

// A win that the solver finds within so many nodes needs no entry. More would make the book
// smaller, and the check slower.
constexpr int leaf_nodes = 1000;
// A move that threatens nothing has 200 replies, which cost about as much as this.
constexpr int threat_nodes = 30'000;
constexpr int most_tries = 3;
constexpr int longest_game = 36;
// The solver misses hardly any win that is shorter.
constexpr int shortest_entry = 5;

} // namespace

Prover::Prover(Book book, Listener listener)
    : book_(std::move(book)), listener_(std::move(listener)) {}

std::optional<int> Prover::prove(const Stones& stones) {
    return prove_within(stones, longest_game - stones.black.size());
}

std::optional<int> Prover::shorten(const Stones& stones, int goal, std::int64_t nodes) {
    std::optional<int> moves = prove(stones);
    last_node_ = adviser_.nodes() + nodes;
    while (moves && *moves > goal) {
        const std::optional<int> fewer = prove_within(stones, *moves - 1);
        if (!fewer) {
            break;
        }
        moves = fewer;
    }
    last_node_.reset();
    failures_.clear(); // Some were for lack of nodes.
    return moves;
}

std::optional<int> Prover::prove_within(const Stones& stones, int most_moves) {
    const Stones least = least_image(stones).stones;
    std::optional<Win> known = look_up(book_, least);
    if (!known) {
        known = solve(ThreatBoard(least), leaf_nodes).win;
    }
    if (known && known->moves_left <= most_moves) {
        return known->moves_left;
    }
    int& failed = failures_[least.hash()];
    if (most_moves < shortest_entry || most_moves <= failed) {
        return std::nullopt;
    }
    const std::optional<Win> win = find_win(least, most_moves);
    if (!win) {
        failed = most_moves;
        return std::nullopt;
    }
    book_[least.hash()] = *win;
    if (listener_) {
        listener_(least.hash(), *win);
    }
    return win->moves_left;
}

std::optional<Win> Prover::find_win(const Stones& least, int most_moves) {
    const ThreatBoard board(least);
    if (const Cells& blocks = board.fives(Side::white); !blocks.empty()) {
        return try_move(least, blocks.first(), most_moves);
    }
    Cells tried;
    std::optional<Win> first = look_up(book_, least);
    if (!first) {
        first = solve(board, threat_nodes).win;
    }
    if (first) {
        if (const std::optional<Win> win = try_move(least, first->move, most_moves)) {
            return win;
        }
        tried.add(first->move);
    }
    while (tried.size() < most_tries && !(last_node_ && adviser_.nodes() >= *last_node_)) {
        const std::optional<Cell> move = adviser_.advise(least, most_moves, tried);
        if (!move) {
            break;
        }
        if (const std::optional<Win> win = try_move(least, *move, most_moves)) {
            return win;
        }
        tried.add(*move);
    }
    return std::nullopt;
}

std::optional<Win> Prover::try_move(const Stones& stones, Cell move, int most_moves) {
    const Stones played = stones.with_black(move);
    const ThreatBoard board(played);
    if (!board.fives(Side::white).empty()) {
        return std::nullopt;
    }
    // The replies that look hardest come first, so that a bad move fails early: those with long
    // entries, and then the closest.
    std::vector<std::pair<int, Cell>> replies;
    (board.defences() & played.free()).for_each([&](Cell reply) {
        const std::optional<Win> entry =
            look_up(book_, least_image(played.with_white(reply)).stones);
        int distance = 0;
        played.black.for_each([&](Cell stone) {
            distance +=
                std::max(std::abs(x_of(stone) - x_of(reply)), std::abs(y_of(stone) - y_of(reply)));
        });
        replies.emplace_back(entry ? -entry->moves_left : distance, reply);
    });
    std::sort(replies.begin(), replies.end());

    int longest = board.fives(Side::black).empty() ? 2 : 1; // After a reply that is no defence.
    for (const auto& [order, reply] : replies) {
        const std::optional<int> moves = prove_within(played.with_white(reply), most_moves - 1);
        if (!moves) {
            return std::nullopt;
        }
        longest = std::max(longest, *moves);
    }
    return Win{move, static_cast<std::uint8_t>(longest + 1)};
}

} // namespace cinque::perfect
