// What the window's New Match dialog holds, which it remembers for the next time.
#pragma once

#include "core/arena/terms.hpp"
#include "core/players/catalogue.hpp"

#include <string>
#include <vector>

namespace cinque {

struct FormEntry {
    std::string spec; // A PLAYER text.
    bool is_ticked = false;
};

struct MatchForm {
    std::vector<FormEntry> entries;
    std::string title;
    MatchPlan plan;
    int jobs = 1;

    [[nodiscard]] std::vector<std::string> ticked() const;
};

// The remembered form, or else `form`, with the catalogue's players that it lacks at the end.
// `problem` is set if the remembered one cannot be read.
MatchForm remembered_form(MatchForm form, const Catalogue& catalogue, Message& problem);

// Throws an Error.
void remember_form(const MatchForm& form);

} // namespace cinque
