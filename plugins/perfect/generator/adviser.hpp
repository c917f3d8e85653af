// Picks the moves that are worth trying to prove, with Master's help. Nothing it says is trusted.
#pragma once

#include "plugins/master/engine.hpp"
#include "plugins/perfect/strategy/stones.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace cinque::perfect {

class Adviser {
public:
    Adviser();

    // Black's move, other than those `tried`, whose proof looks smallest. Nothing if none looks
    // like winning within `most_moves`.
    std::optional<Cell> advise(const Stones& stones, int most_moves, const Cells& tried);

    [[nodiscard]] std::int64_t nodes() const { return nodes_; }

private:
    // Master's best moves, the best first.
    std::vector<Report> think(const Stones& stones, const Limits& limits, const Cells& tried = {});
    std::optional<Cell> smallest_of(const Stones& stones, const std::vector<Report>& lines);
    // Guesses of a proof's size, in the solver's nodes. The first gives up at `enough`.
    double size_after(const Stones& stones, Cell move, double enough);
    double size_of(const Stones& stones);

    master::Engine engine_;
    std::int64_t nodes_ = 0;
};

} // namespace cinque::perfect
