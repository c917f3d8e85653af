// The checker's only link to the strategy.
#pragma once

#include "plugins/perfect/checker/walk.hpp"
#include "plugins/perfect/strategy/book.hpp"

#include <string>

namespace cinque::checker {

perfect::Stones stones_of(const std::vector<Spot>& moves);

// The function that chooses each of the player's moves. `book` must outlive it.
Strategy strategy_of(const perfect::Book& book);

// SHA-256 of the strategy's code and book, as they were built.
std::string shipped_fingerprint();

} // namespace cinque::checker
