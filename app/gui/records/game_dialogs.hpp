// The dialogs in which the user picks a game: from a file that has many, or from the history.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "core/records/reading.hpp"

#include <optional>
#include <vector>

namespace cinque::gui {

// The index of a game that has a record.
std::optional<std::size_t> choose_game(const Shell& shell, const wxString& title,
                                       const std::vector<FoundGame>& games);

std::optional<HistoryEntry> browse_history(const Shell& shell, std::vector<HistoryEntry> entries);

} // namespace cinque::gui
