// Analysis in the window: its command, and an analyst that follows whatever is on the board.
#pragma once

#include "app/gui/analysis/analysis_pane.hpp"
#include "core/analysis/analyst.hpp"

#include <optional>

namespace cinque::gui {

class Analysis {
public:
    explicit Analysis(Shell& shell);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;
    ~Analysis();

    // Looks the player up again and makes it anew.
    void reload();
    [[nodiscard]] bool awaits_player() const { return analyst_ && is_loading_; }

private:
    void open();
    void close();
    void choose_player(const std::string& spec);
    void follow_board();
    void draw_lines(Scene& scene, std::optional<Point> pointed) const;
    void show_news();

    Shell& shell_;
    std::optional<Analyst> analyst_; // While the analysis is open.
    AnalysisPane* pane_ = nullptr;
    bool is_loading_ = false;
    Message rest_; // Why the analyst has no position.
};

} // namespace cinque::gui
