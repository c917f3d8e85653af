// Every position of many games, and what was played there. It sees through the board's symmetries
// and any order of moves, and keeps 16 bytes for each move in place of the records.
#pragma once

#include "core/game/symmetry.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace cinque {

// What a list shows of a game, and where to find the rest.
struct IndexedGame {
    std::uint32_t file = 0;  // Which of its collection's files, from 0.
    std::uint32_t place = 0; // Which of that file's games, from 0.
    int size = default_board_size;
    int moves = 0; // Of its main line.
    Result result = Result::unfinished;
    std::string black;
    std::string white;
    std::string date;
    std::string event;

    friend bool operator==(const IndexedGame&, const IndexedGame&) = default;
};

IndexedGame summary_of(const Record& record, std::uint32_t file, std::uint32_t place);

// A game counts once, by its main line: a result says nothing about a move that was not played.
struct GameCounts {
    std::size_t games = 0; // The unfinished ones too.
    std::size_t black_wins = 0;
    std::size_t draws = 0;
    std::size_t white_wins = 0;
    std::size_t variations = 0; // Other records, which have it only off their main line.

    friend bool operator==(const GameCounts&, const GameCounts&) = default;
};

// Moves that the position's own symmetry makes alike are one, named as a game played it.
struct ExploredMove {
    Point point;
    GameCounts counts;
};

struct ExploredGame {
    const IndexedGame* game = nullptr; // Lives as long as its index.
    std::uint32_t index = 0;           // Which of the indexes that were searched.
    bool is_variation = false;
    std::optional<Point> next; // Nothing if it ends here.

    friend bool operator==(const ExploredGame&, const ExploredGame&) = default;
};

// Every point is as the position that was asked for has it.
struct Exploration {
    GameCounts counts;               // Of all that reach the position, or end in it.
    std::vector<ExploredMove> moves; // The most played first.
    std::vector<ExploredGame> games; // In the order of the indexes.
    bool is_symmetric = false;
};

class PositionIndex {
public:
    void add(const Record& record, std::uint32_t file, std::uint32_t place);

    [[nodiscard]] const std::vector<IndexedGame>& games() const { return games_; }

    friend Exploration explore(std::span<const PositionIndex* const> indexes,
                               const Position& position);

private:
    struct Entry {
        std::uint64_t key = 0;
        std::uint32_t game = 0;
        std::int8_t x = -1; // The next move as the game has it, or -1 for none.
        std::int8_t y = -1;
        Symmetry to_standard = Symmetry::identity;
        bool is_variation = false;
    };

    // By the number of stones, and then in the order of the games. A game adds about one entry to a
    // list, so scanning one is quick, and nothing needs sorting.
    std::vector<std::vector<Entry>> entries_;
    std::vector<IndexedGame> games_;
};

// Games of any rule count, if their board has the position's size.
Exploration explore(std::span<const PositionIndex* const> indexes, const Position& position);

} // namespace cinque
