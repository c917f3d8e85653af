// Evaluates positions by asking a player that reports, and keeps what it learns. The review, the
// analysis, Try Again and the puzzles share one judge, so that they never contradict each other.
#pragma once

#include "core/judge/evaluation.hpp"
#include "core/judge/knowledge.hpp"
#include "core/players/player.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace cinque {

inline constexpr const char* judges_player_id = "master";
inline constexpr std::int64_t usual_line_nodes = 1'000'000;

struct Question {
    Position position;
    SearchEffort effort;
};

struct WinningLine {
    std::vector<Point> moves;
    std::int64_t nodes = 0; // What it took to find them.
};

// Any threads may use one judge at once. The calls that take a `stop` block while they search, and
// throw an Error if the player cannot be loaded or fails. After a stop they return what is known so
// far, which may be an even chance and no moves. A position is finished if its last stone made five
// or filled the board.
class Judge {
public:
    // Asks Master at full strength, which is loaded when it is first needed.
    Judge();
    // `make_player` is called on any thread, once for each search that runs at the same time.
    explicit Judge(std::function<std::unique_ptr<Player>()> make_player);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    ~Judge();

    // Follows forced replies until there is a choice, and searches there unless it knows enough.
    Evaluation evaluate(const Position& position, const SearchEffort& effort = {},
                        const StopSignal* stop = nullptr);

    // Evaluates the position after a free point, and carries the result back. The line's second
    // point, if there is one, is the best reply: the refutation, or the longest defence.
    Candidate evaluate_move(const Position& position, Point move, const SearchEffort& effort = {},
                            const StopSignal* stop = nullptr);

    // Evaluates many positions, for known() to return. What it learns does not depend on `threads`.
    // Returns the nodes that it searched.
    std::int64_t evaluate_all(std::span<const Question> questions, int threads,
                              const StopSignal* stop = nullptr);

    // Both sides' moves from a position that is proven for either side, up to the five. Shorter if
    // a part of the proof cannot be found again with so many nodes in all.
    WinningLine winning_line(const Position& position, std::int64_t nodes = usual_line_nodes,
                             const StopSignal* stop = nullptr);

    // The rest never search, and return at once.
    [[nodiscard]] std::optional<Evaluation> known(const Position& position) const;
    // In all of its searches so far.
    [[nodiscard]] std::int64_t nodes_searched() const;
    // Shares what is known between a position and the one after a free point, both ways.
    void connect(const Position& position, Point move);
    // Takes the result of a search that was made elsewhere. Its lines must be legal.
    void add_search(const Position& position, const SearchResult& search);
    // Takes back an evaluation that was saved. Its lines must be legal.
    void restore(const Position& position, const Evaluation& evaluation);

private:
    class Players;
    class Memory;

    std::unique_ptr<Players> players_;
    std::unique_ptr<Memory> memory_;
};

} // namespace cinque
