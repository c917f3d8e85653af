// What the explorer has found, in words.
#pragma once

#include "core/study/explorer/explorer.hpp"
#include "core/text/message.hpp"

#include <vector>

namespace cinque {

// "12 games reached this position.", and what else explains the figures.
std::vector<Message> exploration_summary(const Exploration& found);

// "Black: 7 · Draws: 0 · White: 4 · Unfinished: 1"
Message results_in_words(const GameCounts& counts);

// What the colours of a move's bar of results mean.
Message results_bar_legend();

// "Looking in 120 games", or how far the reading has come.
Message reading_status(const Explorer& explorer);

} // namespace cinque
