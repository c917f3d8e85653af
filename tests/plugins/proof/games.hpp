// Games as the checker takes them.
#pragma once

#include "plugins/perfect/checker/shipped.hpp"

#include <gmock/gmock.h>

#include <exception>
#include <sstream>
#include <string>
#include <vector>

namespace cinque::checker {

using Moves = std::vector<Spot>;

// From "h8 h9".
inline Moves moves_of(const std::string& text) {
    Moves moves;
    std::istringstream words(text);
    char column = 0;
    for (std::size_t row = 0; words >> column >> row;) {
        moves.push_back(width * (row - 1) + static_cast<Spot>(column - 'a'));
    }
    return moves;
}

template <class Failure>
auto fails_with(const std::string& words) {
    return testing::ThrowsMessage<Failure>(testing::HasSubstr(words));
}

} // namespace cinque::checker
