// The best few lines of one position, kept from a player's stream of reports.
#pragma once

#include "core/game/game.hpp"
#include "core/judge/evaluation.hpp"

#include <cinque/request.hpp>

#include <map>
#include <vector>

namespace cinque {

class BestLines {
public:
    BestLines(const Position& position, int count) : start_(position), count_(count) {}

    // Keeps the report's line as far as it is legal. Returns false if that leaves nothing.
    bool take(Report report);

    // The best first. No line is empty, and no two begin alike.
    [[nodiscard]] std::vector<Report> sorted() const;
    // Those of them that have a chance or a proof.
    [[nodiscard]] std::vector<Candidate> candidates() const;

private:
    Game start_;
    int count_;
    std::map<int, Report> by_rank_;
};

} // namespace cinque
