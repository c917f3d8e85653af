// Analysis in the window: its commands, and an analyst that follows whatever is on the board.
#pragma once

#include "app/gui/analysis/analysis_pane.hpp"
#include "app/gui/analysis/set_up_panel.hpp"
#include "core/analysis/analyst.hpp"

#include <optional>

namespace cinque::gui {

class Analysis {
public:
    explicit Analysis(Shell& shell);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    // Looks the player up again and makes it anew.
    void reload();

private:
    void open();
    void close();
    void choose_player(const std::string& spec);
    void set_up();
    void follow_board();
    void show_news();
    [[nodiscard]] Message reason_to_rest() const;
    [[nodiscard]] std::vector<Message> verdict() const;

    Shell& shell_;
    std::optional<Analyst> analyst_; // While the analysis is open.
    AnalysisPane* pane_ = nullptr;
    SetUpPanel* set_up_ = nullptr;
};

} // namespace cinque::gui
