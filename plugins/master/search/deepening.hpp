// Searches one position more and more deeply, on one thread, and keeps its best lines.
#pragma once

#include "plugins/master/search/searcher.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace cinque::master {

inline constexpr int deepest_iteration = 60;

class Deepening {
public:
    struct Plan {
        int first_depth = 1;
        int last_depth = deepest_iteration;
        std::size_t lines = 1;
        bool values_forced_moves = true; // As in EngineOptions.
        bool is_helper = false;          // Then it goes on until another thread ends the budget.
        std::vector<Cell> excluded{};    // No line starts with one. Not every free cell.
        // Called with the lines, best first, after each iteration.
        std::function<void(int depth, std::span<const PrincipalVariation>)> report{};
    };

    Deepening(const Position& position, Searcher::Surroundings surroundings, Budget& budget);

    // The line has a legal move, however little time there was.
    PrincipalVariation run(const Plan& plan);

private:
    void complete_lines(int depth);
    std::optional<PrincipalVariation> known_win();
    std::optional<PrincipalVariation> first_guess();
    [[nodiscard]] PrincipalVariation lost_line() const;
    [[nodiscard]] std::optional<Cell> first_allowed(const CellSet& cells) const;
    [[nodiscard]] std::optional<Cell> allowed_five() const;
    [[nodiscard]] bool is_excluded(Cell cell) const;
    std::optional<PrincipalVariation> search_line(int depth, Score expected,
                                                  std::span<const Cell> left_out);
    void search_lines(int depth, std::size_t count);

    PatternBoard board_;
    Searcher::Surroundings surroundings_;
    Budget& budget_;
    Searcher searcher_;
    std::vector<Cell> excluded_;
    std::vector<PrincipalVariation> lines_;
};

} // namespace cinque::master
