#include "plugins/master/search/reported_line.hpp"

#include "plugins/master/board/moves.hpp"

namespace cinque::master {
namespace {

// For a whole line: a few milliseconds, so that a stop is never kept waiting.
constexpr std::int64_t nodes_for_line = 3000;
constexpr std::int64_t nodes_for_defence = 500;

struct Exchange {
    Cell defence = no_cell;
    Win answer;
};

std::optional<Exchange> longest_exchange(PatternBoard& board, const HashTable& table,
                                         Meter& meter) {
    const bool is_forced = pressure_on(board) != Pressure::none;
    Cells defences = sensible_moves(board);
    if (defences.empty() && is_forced) {
        defences.push_back(board.cells(board.waiter(), Threat::open_four).first());
    }
    std::optional<Exchange> longest;
    for (const Cell defence : defences) {
        board.play(defence);
        std::optional<Win> win = plain_win(board);
        if (!win) {
            win = remembered_win(board, table);
        }
        if (!win && is_forced) {
            win = thorough_win(board, meter, cell_count, nodes_for_defence);
        }
        board.take_back();
        if (win && (!longest || win->plies > longest->answer.plies)) {
            longest = {defence, *win};
        }
    }
    return longest;
}

} // namespace

std::optional<Win> remembered_win(const PatternBoard& board, const HashTable& table) {
    const std::optional<Finding> known = table.find(board.hash());
    if (known && is_win(known->score) && board.free_cells().contains(known->move)) {
        return Win{known->move, beyond_all_scores - known->score};
    }
    return std::nullopt;
}

void play_out_win(PatternBoard board, const HashTable& table, std::vector<Cell>& line) {
    Budget budget({.nodes = nodes_for_line}, {});
    Meter meter(budget);
    if (line.size() % 2 == 0) {
        line.pop_back();
    }
    for (std::size_t ply = 0; board.threat(board.mover(), line[ply]) != Threat::five; ++ply) {
        board.play(line[ply]);
        if (ply + 1 == line.size()) {
            const std::optional<Exchange> next = longest_exchange(board, table, meter);
            if (!next) {
                return;
            }
            line.insert(line.end(), {next->defence, next->answer.move});
        }
    }
}

std::vector<Cell> remembered_line(PatternBoard board, const HashTable& table, Cell first,
                                  int most_plies) {
    std::vector<Cell> line{first};
    board.play(first);
    while (std::ssize(line) < most_plies && !plain_win(board)) {
        const Cell next = pressure_on(board) == Pressure::four
                              ? board.cells(board.waiter(), Threat::five).first()
                              : table.find(board.hash()).value_or(Finding()).move;
        if (!board.free_cells().contains(next)) {
            break;
        }
        line.push_back(next);
        board.play(next);
    }
    return line;
}

} // namespace cinque::master
