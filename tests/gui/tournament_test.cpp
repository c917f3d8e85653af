// Swap2, the clocks and a serious game, through the window.
#include "tests/fixtures/fixtures.hpp"
#include "tests/gui/window_test.hpp"

namespace cinque::test {
namespace {

class ATournamentGame : public WindowTest {
protected:
    void open_swap2(GameSetup setup) {
        setup.opening_rule = OpeningRule::swap2;
        open_window({}, {.setup = std::move(setup)});
    }

    void wait_for_stones(std::size_t count) const {
        wait_for("the stones", [&] { return shown_game().cursor() == count; });
    }

    void new_game() const {
        const std::string before = read_window([this] { return window->session().current().id; });
        press("ctrl+n");
        wait_until("a new game", [&] { return window->session().current().id != before; });
    }

    void resign() const {
        press("alt+g i");
        wait_for_text("ending detail", "resigned");
    }
};

TEST_F(ATournamentGame, OfTwoPeopleTakesEachBranchOfSwap2AndTheScoreFollowsThem) {
    struct Branch {
        const char* first_key;
        const char* second_button;
        const char* white;
        Score score; // Once White has resigned.
    };
    open_swap2({.mode = Mode::two_players});
    for (const Branch& branch :
         {Branch{"1", nullptr, "Player 1", {0, 0, 1}}, Branch{"2", nullptr, "Player 2", {1, 0, 1}},
          Branch{"3", "Take Black (1)", "Player 2", {2, 0, 1}},
          Branch{"3", "Take White (2)", "Player 1", {2, 0, 2}}}) {
        wait_for_text("status", "Your turn, Player 1. Place three stones.");
        type("h8 i9 c3\n");
        wait_for_text("status", "Your turn, Player 2. Pick a side");
        press(branch.first_key);
        if (branch.second_button != nullptr) {
            wait_for_text("status", "Add two stones.");
            type("d4 e6\n");
            wait_for_text("status", "Player 2 added two stones");
            click(branch.second_button);
        }
        wait_for_text("status", std::string(branch.white) + " to move.");
        wait_for_text("Name for White", branch.white);
        resign();
        EXPECT_EQ(score(), branch.score);
        new_game();
    }
}

TEST_F(ATournamentGame, LetsThePersonMakeEachChoiceAfterTheComputerOpens) {
    open_swap2({.starter = Starter::computer, .opponent = {"easy"}});
    click("Take Black (1)");
    wait_for_stones(4);
    wait_for_text("status", "You play Black.");
    press("ctrl+z");
    click("Take White (2)");
    wait_for_text("status", "You play White.");
    wait_for_text("Player for Black", "Easy");
    EXPECT_EQ(shown_game().cursor(), 3U);
    press("ctrl+z");
    click("Add Two Stones (3)");
    wait_for_text("status", "Stone 4 is for White.");
    click(at("a1"));
    wait_for_text("status", "Stone 5 is for Black.");
    click(at("o15"));
    wait_for_text("choices", "You chose to add two stones. Easy took");
    reopen_window();
    wait_for_text("choices", "Easy took");
    resign();
    EXPECT_EQ(score(), (Score{0, 0, 1}));
}

// The fixture answers with as many points as it is told: none takes Black, one takes White, and two
// are added.
TEST_F(ATournamentGame, TakesEachAnswerOfTheComputerToThePersonsOpening) {
    const auto open_against = [this](const std::string& points) {
        on_window_thread([&] {
            window->session().new_game({.white = fixture_plugin("swapper") + ",points=" + points});
        });
        wait_for_text("status", "Place three stones.");
        type("h8 i9 c3\n");
    };
    open_swap2({});
    open_against("0");
    wait_for_text("choices", "took Black.");
    wait_for_text("status", "You play White. Your move.");
    open_against("1");
    wait_for_text("status", "You play Black.");
    wait_for_moves("h8 i9 c3 a1");
    open_against("2");
    click("Take White (2)");
    wait_for_text("status", "You play White. Your move.");
    wait_for_moves("h8 i9 c3 a1 b1");
    press("ctrl+z 1");
    wait_for_moves("h8 i9 c3 a1 b1 c1");
    wait_for_text("status", "You play Black.");
}

TEST_F(ATournamentGame, IsLostOnTimeButNotWhilePaused) {
    open_window({}, {.setup = {.game_time_s = 2, .opponent = {"easy"}}});
    wait_for_text("Clock of Black", "0:02.0");
    wait_until("the hourglass", [] { return find_control("Low on time") != nullptr; });
    type("h8\n");
    press("ctrl+p");
    wait_for_text("status", "the board is hidden");
    EXPECT_THAT(scene().stones, testing::IsEmpty());
    reopen_window();
    wait_for_text("status", "the board is hidden");
    click("Resume");
    wait_for_text("ending detail", "Your time ran out.");
    wait_for_text("Clock of Black", "0:00.0");
    EXPECT_EQ(scene().stones.size(), 2U);
    EXPECT_EQ(score(), (Score{0, 0, 1}));
}

TEST_F(ATournamentGame, ThatIsSeriousGivesNoHelpUntilItsEnd) {
    open_window({}, {.setup = {.mode = Mode::two_players}, .show_threats = true});
    choose("Set-up", "Serious game");
    wait_for_text("Set-up", "Serious");
    type("h8 a1 i8 a3 j8\n");
    wait_for_stones(5);
    press("ctrl+z Prior ctrl+i ctrl+r ctrl+b ctrl+shift+a");
    type("a5\n");
    wait_for_moves("h8 a1 i8 a3 j8 a5");
    EXPECT_THAT(scene().outlines, testing::IsEmpty());
    EXPECT_THAT(scene().marks, testing::IsEmpty());
    press("ctrl+n");
    answer_question("Escape");
    wait_for_moves("h8 a1 i8 a3 j8 a5");
    click("Offer Draw");
    answer_question("Return");
    wait_for_text("ending detail", "Both sides agreed to it.");
    press("ctrl+z");
    wait_for_text("status", "Looking back at move 5 of 6.");
    EXPECT_THAT(scene().outlines, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(score(), (Score{0, 1, 0}));
}

} // namespace
} // namespace cinque::test
