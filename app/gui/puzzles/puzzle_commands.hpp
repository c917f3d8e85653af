// The puzzles in the window: their menu commands, and the book and the panel, each made when it is
// first needed.
#pragma once

#include "app/gui/shell/shell.hpp"
#include "core/puzzles/puzzle_book.hpp"

#include <optional>

namespace cinque::gui {

class PuzzlePanel;

class PuzzleCommands {
public:
    explicit PuzzleCommands(Shell& shell);
    PuzzleCommands(const PuzzleCommands&) = delete;
    PuzzleCommands& operator=(const PuzzleCommands&) = delete;

    PuzzleBook& book();

private:
    PuzzlePanel& panel();
    void reset_progress();

    Shell& shell_;
    std::optional<PuzzleBook> book_;
    PuzzlePanel* panel_ = nullptr;
};

} // namespace cinque::gui
