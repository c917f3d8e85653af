#include "core/arena/match_book.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/arena/folder/file_names.hpp"
#include "core/arena/folder/terms_file.hpp"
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

Book book_for(const MatchPlan& plan, const std::optional<Path>& folder) {
    std::error_code unreadable;
    if (plan.openings == default_openings && !plan.is_swap2() && folder &&
        std::filesystem::exists(*folder / match_file::terms, unreadable)) {
        Book first = first_default_book(plan.size, plan.seed);
        if (book_fingerprint(first) == read_terms(*folder / match_file::terms).book_hash) {
            return first;
        }
    }
    return book_for(plan);
}

std::string book_fingerprint(const Book& book) {
    std::string text;
    for (const Opening& opening : book) {
        text += format_points(opening) + '\n';
    }
    return fingerprint(text);
}

} // namespace cinque
