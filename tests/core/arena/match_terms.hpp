// Terms for tests that need no real players.
#pragma once

#include "core/arena/terms.hpp"

namespace cinque::test {

inline MatchTerms terms_for(const std::vector<std::string>& names, const MatchPlan& plan) {
    MatchTerms terms{.plan = plan};
    for (const std::string& name : names) {
        terms.entrants.push_back({name});
    }
    return terms;
}

} // namespace cinque::test
