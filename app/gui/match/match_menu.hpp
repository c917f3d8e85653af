// The commands of the Tournament menu. Each opens a window of its own, which goes with its parent.
#pragma once

#include "app/gui/board/theme.hpp"
#include "core/players/catalogue.hpp"
#include "core/records/record.hpp"

#include <functional>

class wxWindow;

namespace cinque::gui {

// What a match's window takes from the main one.
struct MatchHost {
    wxWindow* parent = nullptr;
    const Theme* theme = nullptr;
    std::function<void(Record)> open_game; // Shows a finished game on the main board.
};

// The first time, the dialog starts from this board.
void new_match(const MatchHost& host, const Catalogue& catalogue, int size, Rule rule);

// Asks for a past match and shows it. The user can then play what it lacks.
void open_match(const MatchHost& host, const Catalogue& catalogue);

} // namespace cinque::gui
