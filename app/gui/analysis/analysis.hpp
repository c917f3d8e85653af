// Analysis in the window: its command, and an analyst that follows whatever is on the board.
#pragma once

#include "app/gui/analysis/analysis_pane.hpp"
#include "core/analysis/analysis_keeper.hpp"
#include "core/analysis/analyst.hpp"
#include "core/analysis/defence_map.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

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
    void take_news();
    void show_news();
    [[nodiscard]] std::vector<Message> assessment() const;
    // That begins at the point, from the analyst or the map. Empty if there is none.
    [[nodiscard]] std::vector<Point> line_from(Point point) const;

    [[nodiscard]] std::vector<MenuEntry> options();
    [[nodiscard]] std::vector<MenuEntry> point_menu(Point point);
    void on_board_menu(wxContextMenuEvent& event);
    // Each of these does nothing if the position has changed by the time that it runs.
    [[nodiscard]] std::function<void()> line_adder(Point first);
    [[nodiscard]] std::function<void()> excluder(Point point);
    [[nodiscard]] std::function<void()> for_this_position(std::function<void()> action);

    Shell& shell_;
    std::optional<Analyst> analyst_; // While the analysis is open.
    DefenceMapper mapper_;
    std::optional<DefenceMap> map_; // As it was at the last news.
    AnalysisKeeper keeper_;
    AnalysisPane* pane_ = nullptr;
    bool is_loading_ = false;
    Message rest_; // Why the analyst has no position.
};

} // namespace cinque::gui
