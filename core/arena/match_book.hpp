// The openings that a match's plan names.
#pragma once

#include "core/arena/terms.hpp"
#include "core/openings/book.hpp"

#include <string>

namespace cinque {

// Never empty. Throws an Error if the plan's file cannot be read.
Book book_for(const MatchPlan& plan);

std::string book_fingerprint(const Book& book);

} // namespace cinque
