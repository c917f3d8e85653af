// The openings that a match's plan names.
#pragma once

#include "core/arena/terms.hpp"
#include "core/openings/book.hpp"

#include <optional>
#include <string>

namespace cinque {

// Never empty. Throws an Error if the plan's file cannot be read.
Book book_for(const MatchPlan& plan);
// The same, but a folder that began with an earlier default book goes on with that one.
Book book_for(const MatchPlan& plan, const std::optional<Path>& folder);

std::string book_fingerprint(const Book& book);

} // namespace cinque
