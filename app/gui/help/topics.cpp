#include "app/gui/help/topics.hpp"

#include "core/game/notation.hpp"

#include <string_view>

namespace cinque::gui {
namespace {

constexpr Stone first_side = Stone::black;
constexpr Stone second_side = Stone::white;

Scene small_diagram(std::string_view black, std::string_view white, std::string_view rings = "",
                    Rule rule = Rule::freestyle) {
    Position position(8, rule);
    for (const auto& [points, stone] :
         {std::pair{black, first_side}, std::pair{white, second_side}}) {
        for (const Point point : parse_points(points)) {
            position.set_up({point, stone});
        }
    }
    Scene scene = scene_of(Game(position));
    scene.coordinates = false;
    for (const Point point : parse_points(rings)) {
        scene.marks.push_back({point});
    }
    return scene;
}

HelpTopic rules_topic() {
    return {
        message("Rules"),
        {{message("Five in a row"),
          message("{0} starts, and you take turns to play on any free point. Nothing is ever moved "
                  "or captured. The first unbroken line of five wins: across, down or diagonal. If "
                  "the board fills up first, the game is a draw.",
                  first_side),
          small_diagram("b2 c3 d4 e5 f6", "c4 d3 e3 d5")},
         {message("Freestyle: five or more wins"),
          message("A line of six or more wins too. This is the usual rule."),
          small_diagram("b4 c4 d4 e4 f4 g4", "c5 d3 e5 f6 g3")},
         {message("Standard: exactly five wins"),
          message("A longer line may be played, but wins for neither side. Here the marked point "
                  "would make six, so it is no threat."),
          small_diagram("b4 c4 d4 f4 g4", "c5 d3 e5 f6 g3", "e4", Rule::standard)},
         {message("Renju"),
          message("Renju is a tournament game that forbids the first player to make a double "
                  "three, a double four or a line of six. Cinque shows renju games, but does not "
                  "play or judge them.")},
         {message("Why the first player is better off"),
          message(
              "{0} is always one move ahead, and a threat forces an answer, so {0} can often "
              "keep the lead to the end. In 1993 Victor Allis proved that the first player can "
              "force a win on 15×15. For an even contest, take turns to start, or choose a fair "
              "opening: a few stones are then laid out for you. Both are in the set-up line, above "
              "New Game.",
              first_side)},
         {message("Learn the win"),
          message("Play against Perfect to see that win. In Learn → Learn the Win you play it "
                  "yourself, against the toughest defences, and hear after each move whether you "
                  "are still on a proven path.")}}};
}

HelpTopic threats_topic() {
    return {
        message("Threats"),
        {{message("Four"),
          message("One more move makes five, so the other side must block the marked point at "
                  "once. The gap may also be in the middle of the line."),
          small_diagram("c4 d4 e4 f4", "b4 d5 e3", "g4")},
         {message("Open four"),
          message("A four with both ends free. Only one end can be blocked, so it wins."),
          small_diagram("c4 d4 e4 f4", "d5 e3 c6", "b4 g4")},
         {message("Open three"),
          message("One more move makes an open four. Block it now, or play fours of your own: "
                  "anything else is too slow."),
          small_diagram("c3 d4 e5", "d5 e3", "b2 f6")},
         {message("Four-three"),
          message("The marked point makes a four and an open three at once. The four must be "
                  "blocked, and the three then becomes an open four. Most games are won this way."),
          small_diagram("b3 c3 d3 e4 e5", "a3 c4 d5 c2 f4", "e3")},
         {message("Double four"),
          message("The marked point makes two fours at once, and one move cannot block both."),
          small_diagram("b3 c3 d3 e4 e5 e6", "a3 e7 c4 d5 f4 c2", "e3")},
         {message("Show Threats"), message("View → Show Threats outlines fours with a solid line "
                                           "and open threes with a dashed one, and "
                                           "says what is most urgent. Dots mark the points to "
                                           "block or to win at. A triangle marks a "
                                           "four-three, a diamond a double four, and a square a "
                                           "double three; with a dot inside, it is "
                                           "your opponent's.")}}};
}

// With the stones numbered in their order.
Scene opening_diagram(std::string_view moves) {
    Scene scene = scene_of(replay(parse_points(moves), 8, Rule::freestyle), true);
    scene.coordinates = false;
    scene.last_move.reset(); // Its ring would crowd the number.
    return scene;
}

HelpTopic tournament_topic() {
    return {
        message("Swap2 and Clocks"),
        {{message("Swap2: one opens"),
          message("Tournaments cancel the first player's advantage with Swap2, which is in the "
                  "set-up line. One player places three stones anywhere: for {0}, {1} and {0}. "
                  "The other will pick a side, so the opener does best to keep the game even.",
                  first_side, second_side),
          opening_diagram("c3 d4 g6")},
         {message("The other picks"),
          message("They take {0}, or take {1}. Either way {1} moves next, as stone 4 does here, "
                  "and the game goes on as usual. Press a button, or the key 1 or 2.",
                  first_side, second_side),
          opening_diagram("c3 d4 g6 e4")},
         {message("Or adds two stones"),
          message("Whoever would rather not pick presses 3, and adds a stone for {1} and one for "
                  "{0}. Now the opener must pick a side, and again {1} moves next. Your score and "
                  "your clock stay yours, whichever side you get.",
                  first_side, second_side),
          opening_diagram("c3 d4 g6 e4 c5")},
         {message("Clocks"),
          message("With 3 min + 2 s, each side has three minutes and gains two seconds after every "
                  "move. Whoever runs out loses. The clocks wait for a person's first move, and an "
                  "hourglass warns you when little is left. Pause stops both clocks and hides the "
                  "board.")},
         {message("A serious game"),
          message("It has no Hint, Undo, threats or analysis until the end, and its result "
                  "stands. You can still resign, or offer a draw.")}}};
}

HelpTopic computer_topic() {
    return {
        message("The Computer"),
        {{message("How it judges a point"),
          message("It looks at every row of five points that passes through a free point. A row "
                  "that holds one side only can still become a five, and is worth more the fuller "
                  "it is. So one score counts both what a move builds and what it blocks. Here "
                  "the marked point does both."),
          small_diagram("c4 d4", "e5 e6", "e4")},
         {message("Easy"), message("Plays one of its few best points, and can overlook things.")},
         {message("Medium"), message("Always plays its best point, but does not look ahead.")},
         {message("Hard"),
          message("Finds forced wins made of fours, up to ten moves long. Otherwise it tries its "
                  "best points against your best replies. Hint shows the move that Hard would "
                  "play.")},
         {message("Master"),
          message(
              "Looks many moves ahead, with a judgement that it learned by playing itself. "
              "It has eight levels, in even steps from a little above Hard to tournament play.")},
         {message("Perfect"),
          message("It starts on an empty 15×15 board, where five or more wins, and follows a proof "
                  "that covers every reply of yours. Its card counts down the moves that it needs "
                  "at most. In any other game it plays as Master.")},
         {message("The ladder"),
          message("Click your opponent's name to choose another. Beat one without Hint or Undo and "
                  "it gets a tick, and the card at the end offers you the next.")},
         {message("Analysis"),
          message("Learn → Analysis marks the best moves of any position. A number is an estimated "
                  "chance in percent. W7 is a proven win in 7 moves, and L4 a loss in 4. Point at "
                  "a mark to see its line.")}}};
}

HelpTopic keyboard_topic() {
    return {message("Keyboard"),
            {{message("Playing"),
              message("Move with the arrow keys and press Enter, or type a point such as h8 and "
                      "press Enter. Columns are letters from the left, and rows are numbers from "
                      "the bottom.")},
             {message("Looking back"),
              message("Page Up and Page Down step through the game, and Home and End go to its "
                      "ends. The menus show every other shortcut.")}}};
}

} // namespace

std::vector<HelpTopic> help_topics() {
    return {rules_topic(), threats_topic(), tournament_topic(), computer_topic(), keyboard_topic()};
}

} // namespace cinque::gui
