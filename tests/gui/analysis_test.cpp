#include "core/game/notation.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/gui/window_test.hpp"

#include <set>

namespace cinque::test {
namespace {

std::vector<gui::Mark> badges_in(const gui::Scene& scene) {
    std::vector<gui::Mark> badges = scene.marks;
    std::erase_if(badges, [](const gui::Mark& mark) {
        return mark.shape != gui::Shape::badge && mark.shape != gui::Shape::solid_badge;
    });
    return badges;
}

class TheAnalysis : public WindowTest {
protected:
    void open_record(const std::string& moves, Settings settings = {}) {
        write_file(folder / "game.txt", moves);
        open_window({.file = folder / "game.txt"}, std::move(settings));
        wait_for_moves(moves);
    }

    void wait_for_badges(std::size_t count) const {
        wait_for("the badges", [&] { return badges_in(scene()).size() == count; });
    }

    void point_at(Point point) const {
        const wxPoint place = read_window([&] { return window->stage().board().on_screen(point); });
        xdotool({"mousemove", std::to_string(place.x), std::to_string(place.y)});
    }

    // The numbers of stones and the badges that were painted together.
    std::set<std::pair<std::size_t, std::string>> painted;
};

// The engine's chance in percent is the number of stones, and it goes on reporting after a stop.
TEST_F(TheAnalysis, FollowsARecordAndNeverDrawsALineOfAnotherPosition) {
    open_record("h8 h9 i8 g8 j8 k8 i9 i10", {.analyst = fixture_engine("yixin")});
    on_window_thread([this] {
        window->stage().board().Bind(wxEVT_PAINT, [this](wxPaintEvent& event) {
            event.Skip();
            const gui::Scene& drawn = window->stage().board().scene();
            for (const gui::Mark& badge : badges_in(drawn)) {
                painted.emplace(drawn.stones.size(), badge.label);
            }
        });
    });
    press("ctrl+shift+a");
    wait_for_text("assessment", "Black 8%");
    wait_for_badges(3);
    wait_until("their painting", [this] { return !painted.empty(); });
    press("Page_Up");
    wait_for_text("assessment", "White 7%");
    wait_until("the next position's badges", [this] { return painted.size() >= 2; });
    for (int round = 0; round < 5; ++round) {
        press("Page_Up Page_Up Page_Down Page_Up Page_Up Page_Up End");
        wait_for_badges(3);
    }
    click("Close the analysis");
    wait_for_badges(0);
    EXPECT_GE(painted.size(), 2U);
    for (const auto& [stones, badge] : painted) {
        EXPECT_EQ(badge, std::to_string(stones) + '%');
    }
}

TEST_F(TheAnalysis, ShowsMastersLinesPreviewsThemAndNamesAProof) {
    open_record("h8 h9 i8 g8 j9 i10 j8 a1");
    press("ctrl+shift+a");
    wait_for_text("assessment", "Black can force a win");
    screenshot("analysis-proof");
    press("Page_Up Page_Up Page_Up Page_Up Page_Up");
    wait_for_text("assessment", "%, White");
    wait_for_badges(3);
    screenshot("analysis");
    wait_for("a preview", [this] {
        for (const gui::Mark& badge : badges_in(scene())) {
            point_at(badge.point);
        }
        return scene().stones.size() > 4;
    });
    screenshot("analysis-preview");
    EXPECT_EQ(shown_game().cursor(), 3U);

    choose("Who analyses", "Hard");
    wait_for_text("assessment", "It would play");
    press("ctrl+u");
    wait_for_text("assessment", "The analysis rests");
    wait_for_badges(0);
}

TEST_F(TheAnalysis, ChoosesHowManyLinesExcludesAPointAndAddsALine) {
    open_record("h8 h9 i9");
    press("ctrl+shift+a");
    wait_for_badges(3);
    choose("Options of the analysis", "5 lines");
    wait_for_badges(5);

    point_at(at("i8"));
    xdotool({"click", "3"});
    press("End Return");
    wait_for_text("assessment", "Excluded: i8.");
    wait_for_badges(6); // One marks the excluded point.
    screenshot("analysis-excluded");
    choose("Options of the analysis", "Include All Points");
    wait_for("all points",
             [] { return !find_control("assessment")->GetLabel().Contains("Excluded"); });

    point_at(at("a1"));
    wait_for_badges(5);
    const Point best = badges_in(scene()).at(0).point;
    point_at(best);
    xdotool({"click", "3"});
    press("Home Return");
    wait_for("the line", [&] { return shown_game().can_redo(); });
    EXPECT_EQ(shown_game().moves().at(3), best);
    EXPECT_EQ(shown_game().cursor(), 3U);
    press("ctrl+z");
    wait_for("the line to go", [&] { return shown_game().moves().size() == 3; });
}

TEST_F(TheAnalysis, MapsTheDefencesAgainstAThree) {
    open_record("g9 h8 i6 h9 h6 g8 f8 h10 h11 i10 j11 j10 g10 i9");
    press("ctrl+shift+a");
    choose("Options of the analysis", "Show the Map of Defences");
    wait_for_text("assessment", "Unmarked points lose in 2.");
    screenshot("analysis-defences");
    std::set<Point> marked;
    for (const gui::Mark& badge : badges_in(scene())) {
        marked.insert(badge.point);
    }
    EXPECT_EQ(marked, (std::set{at("g7"), at("k11")}));
}

TEST_F(TheAnalysis, TakesAPositionThatIsSetUpByHand) {
    open_window();
    press("ctrl+b");
    choose("Stones to place", "Place for White");
    wait_for_text("Stones to place", "Place for White");
    type("h8 i8 j8 k8 l8\n");
    wait_for_text("status", "White already has five");
    click(Point{11, 7});
    click(Point{10, 7});
    wait_for("three stones", [this] { return scene().stones.size() == 3; });
    choose("Side to move", "White to move");
    wait_for("White's turn", [this] { return shown_game().to_move() == Stone::white; });
    screenshot("set-up");
    click("Use Position");
    wait_for_text("status", "White to move.");
    press("ctrl+shift+a");
    wait_for_text("assessment", "White can force a win within 2 moves.");
    EXPECT_EQ(shown_game().start().stones().size(), 3U);
}

TEST_F(TheAnalysis, TheStepKeysStepEvenWhileAListHasTheFocus) {
    open_record("h8 h9 i8");
    on_window_thread([] { find_control("Way to play")->SetFocus(); });
    press("Home Page_Down");
    wait_for_moves("h8");
    wait_for_text("Way to play", "Two players");
}

TEST_F(TheAnalysis, SwapSidesHandsTheComputerYourStones) {
    open_window();
    click(Point{7, 7});
    wait_for("the reply", [this] { return shown_game().cursor() == 2; });
    press("ctrl+shift+x");
    wait_for("a move for Black", [this] { return shown_game().cursor() == 3; });
    wait_for_text("status", "Your move.");
}

} // namespace
} // namespace cinque::test
