// One thread's alpha-beta search of one position.
//
// A proven score is always a proof: pruning may hide a win, but a node is lost only when every
// move in it has been refuted.
#pragma once

#include "plugins/master/board/pattern_board.hpp"
#include "plugins/master/network/evaluator.hpp"
#include "plugins/master/search/budget.hpp"
#include "plugins/master/search/hash_table.hpp"
#include "plugins/master/search/move_picker.hpp"
#include "plugins/master/search/score.hpp"
#include "plugins/master/search/tuning.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cinque::master {

// A score and the moves that lead to it.
struct PrincipalVariation {
    Score score = 0;
    std::vector<Cell> moves;
};

// Scores at or outside these ends need not be exact.
struct Window {
    Score alpha = -beyond_all_scores;
    Score beta = beyond_all_scores;

    [[nodiscard]] Window flipped() const { return {-beta, -alpha}; }
    [[nodiscard]] bool is_wide() const { return beta - alpha > 1; }
};

// A thread's large buffers, kept from move to move.
struct Workspace {
    struct Ply {
        MovePicker picker;
        std::size_t line_length = 0;
        std::array<Cell, deepest_ply + 1> line;
    };

    Evaluator evaluator;
    std::vector<Ply> plies = std::vector<Ply>(deepest_ply + 2);
};

class Searcher {
public:
    struct Surroundings {
        Workspace& workspace;
        HashTable& table;
        Meter& meter;
        const Tuning& tuning;
        std::uint64_t seed = 0;
        int sight = deepest_ply; // The most plies in a solver's win that it can see.
    };

    Searcher(PatternBoard& board, Surroundings surroundings);

    // The best line that starts with none of `left_out`. It has no moves if none beat the window's
    // lower end. If the meter runs out, it is the best so far.
    PrincipalVariation search_root(Window window, float depth, std::span<const Cell> left_out);

    // The moves of the root that are proven to lose.
    [[nodiscard]] const CellSet& refuted_moves() const { return refuted_moves_; }

    [[nodiscard]] const MoveHistory& history() const { return history_; }

    // The network's view, without a search.
    Score estimate();

private:
    struct Node {
        Window window;
        float depth = 0;
        std::size_t ply = 0;
        bool expects_cut = false;
        std::span<const Cell> left_out{}; // With any, the result is not the position's own.
    };

    Score search(Node node);
    std::optional<Score> solve_for_win(const Node& node, std::int64_t searched_nodes);
    [[nodiscard]] int solver_plies(const Node& node) const;
    std::optional<Score> settle_by_threats(const Node& node);
    Finding first_look(const Node& node);
    bool is_singular(const Node& node, const Finding& known);
    Score search_moves(Node node, const Finding& known);
    Score search_move(const Node& node, PickedMove move, int moves_before, float extension);
    Score search_child(const Node& node, Window window, float depth, bool expects_cut);
    void play(Cell cell);
    void set_line(std::size_t ply, Cell first, bool is_continued);

    PatternBoard& board_;
    Evaluator& evaluator_;
    std::vector<Workspace::Ply>& plies_;
    HashTable& table_;
    Meter& meter_;
    const Tuning& tuning_;
    std::uint64_t seed_;
    int sight_;
    MoveHistory history_;
    CellSet refuted_moves_;
};

} // namespace cinque::master
