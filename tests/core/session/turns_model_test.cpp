// Random turns, Undo and Redo, beside a model simple enough to check by eye.
#include "tests/core/session/session_rig.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

namespace cinque::test {
namespace {

constexpr int model_size = 5;

enum class Action : std::uint8_t { play, wait, half_wait, undo, redo, pause, new_game };

// The person, where there is only one, is Black.
struct Model {
    Mode mode;
    std::vector<Point> moves{};
    std::size_t cursor = 0;
    bool paused = false;
    Score past_games{};
    std::vector<std::vector<Point>> lines{}; // The newest last.

    [[nodiscard]] Game game() const {
        return replay(std::span(moves).first(cursor), model_size, Rule::freestyle);
    }

    [[nodiscard]] bool is_computers_turn() const {
        return mode == Mode::computers || (mode == Mode::against_computer && cursor % 2 == 1);
    }

    [[nodiscard]] Score score() const {
        const auto count = [this](Result result) { return game().result() == result ? 1 : 0; };
        return past_games +
               Score{count(Result::black_wins), count(Result::draw), count(Result::white_wins)};
    }

    void add(Point point) {
        // A move that was played here before brings back the line that followed it.
        moves.resize(cursor++);
        moves.push_back(point);
        const auto earlier = std::find_if(lines.rbegin(), lines.rend(), [this](const auto& line) {
            return line.size() >= cursor && std::equal(moves.begin(), moves.end(), line.begin());
        });
        moves = earlier != lines.rend() ? *earlier : moves;
        lines.push_back(moves);
    }

    void undo() {
        if (cursor > 0) {
            cursor -= mode == Mode::against_computer && cursor % 2 == 0 ? 2U : 1U;
            paused = mode == Mode::computers;
        }
    }

    void redo() {
        if (cursor < moves.size()) {
            const bool with_reply = mode == Mode::against_computer && cursor % 2 == 0;
            cursor = std::min(cursor + (with_reply ? 2 : 1), moves.size());
            paused = mode == Mode::computers;
        }
    }
};

void act(Action action, std::size_t pick, Model& model, SessionRig& rig) {
    const bool is_open = !model.game().is_over();
    const std::vector<Point> free = model.game().board().free_points();
    if (action == Action::play && is_open && !model.is_computers_turn()) {
        model.add(free[pick % free.size()]);
        rig.table().play(model.moves[model.cursor - 1]);
    } else if (action == Action::wait && is_open) {
        if (model.is_computers_turn() && !model.paused) {
            model.add(free.front());
        }
        rig.wait();
    } else if (action == Action::half_wait) {
        rig.executor.run_waiting();
    } else if (action == Action::undo) {
        model.undo();
        rig.table().undo();
    } else if (action == Action::redo) {
        model.redo();
        rig.table().redo();
    } else if (action == Action::pause && model.mode == Mode::computers) {
        model.paused = !model.paused;
        model.paused ? rig.table().pause() : rig.table().resume();
    } else if (action == Action::new_game) {
        model = {.mode = model.mode, .past_games = model.score()};
        rig.session->new_game();
    }
}

RC_GTEST_PROP(RandomActions, LeaveTheGameAndTheScoreAsTheModelHasThem, ()) {
    Model model{*rc::gen::element(Mode::two_players, Mode::against_computer, Mode::computers)};
    SessionRig rig;
    rig.block("autosave"); // Waiting for the disk would take most of the time.
    rig.session->change_settings(
        [](Settings& settings) { settings.setup.pace_ms = settings.setup.reply_pause_ms; });
    rig.session->choose_board(model_size, Rule::freestyle);
    rig.session->choose_mode(model.mode);

    const auto actions =
        *rc::gen::scale(4.0, rc::gen::container<std::vector<Action>>(
                                 rc::gen::weightedElement<Action>({{30, Action::play},
                                                                   {30, Action::wait},
                                                                   {5, Action::half_wait},
                                                                   {4, Action::undo},
                                                                   {4, Action::redo},
                                                                   {4, Action::pause},
                                                                   {1, Action::new_game}})));
    for (const Action action : actions) {
        act(action, *rc::gen::arbitrary<std::size_t>(), model, rig);
        RC_ASSERT(rig.table().game().moves() == model.moves);
        RC_ASSERT(rig.table().game().cursor() == model.cursor);
        RC_ASSERT(rig.session->score() == model.score());
    }
    RC_CLASSIFY(model.score() != Score(), "a game was finished");
}

} // namespace
} // namespace cinque::test
