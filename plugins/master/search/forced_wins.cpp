#include "plugins/master/search/forced_wins.hpp"

#include "plugins/master/board/moves.hpp"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

namespace cinque::master {
namespace {

// The longest that plain_win() returns.
constexpr int plain_plies = 5;
// At a node, a crowded board can have more sequences of fours than the node is worth.
constexpr int most_quick_nodes = 120;
constexpr std::int64_t most_thorough_nodes = 100'000;

bool share_a_five(Cell first, Cell second) {
    const Point apart = to_point(first) - to_point(second);
    const int across = std::abs(apart.x);
    const int up = std::abs(apart.y);
    return std::max(across, up) < winning_length && (across == 0 || up == 0 || across == up);
}

// What the attacker may still do.
struct Allowance {
    int plies = 0;
    bool threes = false;
    Cell last_attack = no_cell;

    [[nodiscard]] Allowance after_move() const { return {plies - 1, threes, last_attack}; }
};

class Attack {
public:
    // Given `failures`, it remembers there the positions that did not win. It then also tries every
    // four, unless threes are allowed.
    Attack(PatternBoard& board, Meter& meter, std::int64_t most_nodes,
           std::unordered_set<std::uint64_t>* failures = nullptr)
        : board_(board), meter_(meter), last_node_(meter.nodes() + most_nodes),
          failures_(failures) {}

    std::optional<Win> attack(Allowance left) {
        if (const std::optional<Win> win = plain_win(board_)) {
            return win->plies <= left.plies ? win : std::nullopt;
        }
        if (left.plies < plain_plies || is_exhausted()) {
            was_cut_short_ = true;
            return std::nullopt;
        }
        if (pressure_on(board_) == Pressure::four) {
            const CellSet& fives = board_.cells(board_.waiter(), Threat::five);
            return fives.has_several() ? std::nullopt : attack_with(fives.first(), left);
        }
        const std::uint64_t key = board_.hash();
        if (failures_ != nullptr && !failures_->insert(key).second) {
            return std::nullopt;
        }
        const std::optional<Win> win = try_threats(left);
        if (win && failures_ != nullptr) {
            failures_->erase(key);
        }
        return win;
    }

    [[nodiscard]] bool is_exhausted() const {
        return meter_.is_spent() || meter_.nodes() >= last_node_;
    }

    // Whether some line ended for lack of plies or nodes, and not of threats.
    [[nodiscard]] bool was_cut_short() const { return was_cut_short_; }

private:
    std::optional<Win> try_threats(Allowance left) {
        const bool tries_all = failures_ != nullptr && !left.threes;
        const bool may_make_three = left.threes && pressure_on(board_) == Pressure::none;
        std::optional<Win> win;
        const auto try_kind = [&](Threat kind) {
            board_.cells(board_.mover(), kind).for_each([&](Cell cell) {
                if (!win && !is_exhausted() &&
                    (tries_all || is_promising(cell, kind, left.last_attack))) {
                    win = attack_with(cell, {left.plies, left.threes, cell});
                }
            });
        };
        try_kind(Threat::four_three);
        try_kind(Threat::four);
        if (tries_all) {
            try_kind(Threat::lone_four);
        }
        if (may_make_three) {
            try_kind(Threat::double_three);
            try_kind(Threat::open_three);
        }
        return win;
    }

    // A quick search also leaves out the fours that prepare nothing, and so misses a few wins.
    [[nodiscard]] bool is_promising(Cell cell, Threat kind, Cell last_attack) const {
        return (last_attack == no_cell || share_a_five(cell, last_attack)) &&
               (failures_ != nullptr || kind != Threat::four || prepares_threat(board_, cell));
    }

    std::optional<Win> attack_with(Cell cell, Allowance left) {
        meter_.count_node();
        board_.play(cell);
        const std::optional<int> plies = longest_defence(left.after_move());
        board_.take_back();
        return plies ? std::optional(Win{cell, *plies + 1}) : std::nullopt;
    }

    // Nothing if some defence holds. The defender cannot make five: attack() saw to that.
    std::optional<int> longest_defence(Allowance left) {
        const Pressure pressure = pressure_on(board_);
        if (pressure == Pressure::none || (pressure == Pressure::three && !left.threes)) {
            return std::nullopt;
        }
        int longest = pressure == Pressure::four ? 2 : 4;
        for (const Cell cell : sensible_moves(board_)) {
            board_.play(cell);
            const std::optional<Win> win = attack(left.after_move());
            board_.take_back();
            if (!win) {
                return std::nullopt;
            }
            longest = std::max(longest, win->plies + 1);
        }
        return longest;
    }

    PatternBoard& board_;
    Meter& meter_;
    std::int64_t last_node_;
    std::unordered_set<std::uint64_t>* failures_;
    bool was_cut_short_ = false;
};

} // namespace

std::optional<Win> plain_win(const PatternBoard& board) {
    const Side mover = board.mover();
    if (board.can_make(mover, Threat::five)) {
        return Win{board.cells(mover, Threat::five).first(), 1};
    }
    if (pressure_on(board) == Pressure::four) {
        return std::nullopt;
    }
    if (board.can_make(mover, Threat::open_four)) {
        return Win{board.cells(mover, Threat::open_four).first(), 3};
    }
    // A four-three wins unless its block is a four, and a double three unless any four answers it.
    std::optional<Win> win;
    board.cells(mover, Threat::four_three).for_each([&](Cell cell) {
        if (!win && board.threat(board.waiter(), block_of_four(board, cell)) < Threat::lone_four) {
            win = Win{cell, plain_plies};
        }
    });
    if (!win && board.can_make(mover, Threat::double_three) &&
        !board.can_make_four(board.waiter())) {
        win = Win{board.cells(mover, Threat::double_three).first(), plain_plies};
    }
    return win;
}

std::optional<Win> quick_win_by_fours(PatternBoard& board, Meter& meter, int most_plies) {
    return Attack(board, meter, most_quick_nodes).attack({.plies = most_plies});
}

bool has_quick_win(PatternBoard& board) {
    Budget unlimited({}, {});
    Meter meter(unlimited);
    return quick_win_by_fours(board, meter, cell_count).has_value();
}

std::optional<Win> thorough_win(PatternBoard& board, Meter& meter, int most_plies,
                                std::int64_t most_nodes) {
    const std::int64_t last_node = meter.nodes() + std::min(most_nodes, most_thorough_nodes);
    std::unordered_set<std::uint64_t> failures;
    // Short wins first, and only as long as the limit on their length was what stopped them.
    for (const bool threes : {false, true}) {
        for (int plies = plain_plies; plies <= most_plies; plies += 2) {
            failures.clear();
            Attack search(board, meter, last_node - meter.nodes(), &failures);
            const std::optional<Win> win = search.attack({plies, threes});
            if (win || search.is_exhausted()) {
                return win;
            }
            if (!search.was_cut_short()) {
                break;
            }
        }
    }
    return std::nullopt;
}

} // namespace cinque::master
