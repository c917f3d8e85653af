#include "core/arena/match_book.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/game/notation.hpp"

namespace cinque {

Book book_for(const MatchPlan& plan) {
    if (plan.openings == no_openings || plan.is_swap2()) {
        return {Opening()};
    }
    return plan.openings == default_openings
               ? default_book(plan.size, plan.seed)
               : read_book(to_path(plan.openings), plan.size, plan.rule);
}

std::string book_fingerprint(const Book& book) {
    std::string text;
    for (const Opening& opening : book) {
        text += format_points(opening) + '\n';
    }
    return fingerprint(text);
}

} // namespace cinque
