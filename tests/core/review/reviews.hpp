// Reviews for tests, with few nodes.
#pragma once

#include "core/review/reviewer.hpp"
#include "tests/support/diagram.hpp"

#include <string_view>
#include <vector>

namespace cinque::test {

inline constexpr std::int64_t test_review_nodes = 6'000;

inline GameReview quick_review(const GameToReview& subject, int threads = 1) {
    Judge judge;
    return review_game(judge, subject, {.nodes = test_review_nodes, .threads = threads});
}

// The moves after `opening` alone are anybody's choice.
inline GameReview quick_review(std::string_view opening, std::string_view moves) {
    return quick_review({game_of(std::string(opening) + ' ' + std::string(moves)),
                         game_of(opening).moves().size()});
}

// Counted from 1.
inline std::vector<std::size_t> mistakes_of(const GameReview& review) {
    std::vector<std::size_t> numbers;
    for (const Advice& advice : review.advice()) {
        if (advice.is_mistake()) {
            numbers.push_back(review.number_of(advice));
        }
    }
    return numbers;
}

} // namespace cinque::test
