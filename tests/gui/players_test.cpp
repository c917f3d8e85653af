#include "app/gui/widgets/words.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/gui/window_test.hpp"

#include <algorithm>

namespace cinque::test {
namespace {

class PlayersInTheWindow : public WindowTest {
protected:
    void face(const std::string& player, int move_time_ms) {
        open_window({.player_settings = {.time_margin = Milliseconds(move_time_ms)}},
                    {.setup = {.opponent = {player, move_time_ms}}});
        type("h8\n");
    }

    void wait_for_reply() const {
        wait_for("the reply", [this] { return shown_game().cursor() == 2; });
    }

    void expect_to_survive(const std::string& player, int move_time_ms, FaultKind kind) {
        SCOPED_TRACE(player);
        face(player, move_time_ms);
        wait_for_text("status", "could not move");
        const Fault fault = read_window([this] { return *window->session().table().fault(); });
        EXPECT_EQ(fault_id(fault.kind), fault_id(kind));
        wait_for_text("notice", render(fault.reason));
        wait_for_moves("h8");
    }

    static constexpr int ample_ms = 60'000;
    static constexpr int scant_ms = 100;
};

TEST_F(PlayersInTheWindow, AreSurvivedWhenAPluginIsFaulty) {
    expect_to_survive(fixture_plugin("hang"), scant_ms, FaultKind::time);
    expect_to_survive(fixture_plugin("throw"), ample_ms, FaultKind::error);
    expect_to_survive(fixture_plugin("illegal"), ample_ms, FaultKind::illegal_move);
    expect_to_survive(fixture_plugin("crash"), ample_ms, FaultKind::crash);
    screenshot("fault");

    const auto asked_again = std::make_shared<bool>(false);
    Subscription events;
    on_window_thread([&] {
        Table& table = window->session().table();
        events = table.listen([asked_again, &table](TableEvent) {
            *asked_again = *asked_again || table.thinking_since();
        });
    });
    click("Retry");
    wait_until("the second crash",
               [&] { return *asked_again && window->session().table().fault(); });
    wait_for_text("notice", "crash");
    choose("Player for White", "Easy");
    wait_for_reply();
    wait_until("the notice to go", [] { return find_control("notice") == nullptr; });
}

TEST_F(PlayersInTheWindow, AreSurvivedWhenAnEngineIsFaulty) {
    expect_to_survive(fixture_engine("hang"), scant_ms, FaultKind::time);
    expect_to_survive(fixture_engine("crash"), ample_ms, FaultKind::crash);
    expect_to_survive(fixture_engine("illegal"), ample_ms, FaultKind::illegal_move);
    expect_to_survive(fixture_engine("endless"), ample_ms, FaultKind::protocol);
    expect_to_survive(fixture_engine("error"), ample_ms, FaultKind::error);
    EXPECT_THAT(read_window([] { return offered_by("Set-up"); }), testing::Contains("20×20"));
}

TEST_F(PlayersInTheWindow, NeverHoldUpUndoOrQuit) {
    face(fixture_plugin("hang"), 0);
    wait_for_text("status", "thinking");
    press("ctrl+z");
    wait_for_moves("");
    type("a1\n");
    wait_for_moves("a1");
}

TEST_F(PlayersInTheWindow, MoveNowWhenAsked) {
    face(fixture_plugin("patient"), 0);
    wait_for_text("status", "thinking");
    screenshot("clock");
    click("Move Now");
    wait_for_reply();
}

TEST_F(PlayersInTheWindow, PrintToTheLog) {
    face(fixture_plugin("printf"), ample_ms);
    wait_for_reply();
    press("ctrl+l");
    wait_for_text("Log", "START 15");
    screenshot("log");
}

TEST_F(PlayersInTheWindow, AreAddedByDroppingTheirFile) {
    open_window();
    on_window_thread(
        [this] { window->CallAfter([this] { window->open_file(fixture_file("greedy")); }); });
    wait_until("the new player",
               [] { return std::ranges::count(offered_by("Player for White"), "Greedy") == 1; });
    screenshot("players");
    click("Close");
    wait_for_window("Cinque");
    choose("Player for White", "Greedy");
    type("h8\n");
    wait_for_text("status", "Greedy played");
}

TEST_F(WindowTest, ClosesWhileADialogIsUp) {
    open_window();
    type("h8\n");
    wait_for("the reply", [this] { return shown_game().cursor() == 2; });
    press("ctrl+shift+p");
    wait_for_window("Players");
    reopen_window();
    EXPECT_EQ(shown_game().cursor(), 2U);
}

} // namespace
} // namespace cinque::test
