// Two people play Swap2 against the clock in a seeded random order, beside a model that states the
// rule and the clocks anew.
#include "tests/core/session/session_rig.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

namespace cinque::test {
namespace {

using namespace std::chrono_literals;

constexpr Milliseconds game_time = 20s;
constexpr Milliseconds increment = 2s;
constexpr std::array<const char*, 2> people{"Anna", "Ben"}; // Anna opens.

// A game is a text: '.' is a stone, 'b' and 'w' take a colour, and '2' adds two stones.
struct TournamentModel {
    std::string steps;
    std::vector<Milliseconds> times;              // Of each step.
    std::string undone;                           // The next one last.
    std::vector<Milliseconds> undone_times;       // Likewise.
    std::map<std::string, Milliseconds> thinking; // Used so far, after those steps.
    bool paused = false;
    std::optional<std::size_t> loser;
    bool is_drawn = false;
    bool lost_on_time = false;

    [[nodiscard]] bool is_over() const { return loser || is_drawn; }
    // Each colour fills a row of its own, so Black's fifth stone wins.
    [[nodiscard]] int stones() const { return static_cast<int>(std::ranges::count(steps, '.')); }
    [[nodiscard]] bool has_five() const { return stones() == 9; }

    void add(char step, Milliseconds time) {
        steps += step;
        times.push_back(time);
        loser = has_five() ? std::optional(1 - black_after(steps)) : std::nullopt;
    }

    static std::size_t black_after(const std::string& done) {
        return done.starts_with("...b") || done.starts_with("...2..w") ? 1 : 0;
    }

    static std::size_t turn_after(const std::string& done) {
        if (done.find_first_of("bw") == std::string::npos) {
            return done.size() < 3 || done == "...2.." ? 0 : 1;
        }
        return std::ranges::count(done, '.') % 2 == 0 ? black_after(done) : 1 - black_after(done);
    }

    [[nodiscard]] std::string choices() const {
        if (steps == "...2..") {
            return "bw";
        }
        return steps == "..." ? "bw2" : "";
    }

    Milliseconds left(std::size_t person) {
        Milliseconds time = game_time;
        for (std::size_t step = 0; step < steps.size(); ++step) {
            if (turn_after(steps.substr(0, step)) == person) {
                time -= times[step];
                time += turn_after(steps.substr(0, step + 1)) == person ? 0s : increment;
            }
        }
        return time - (turn_after(steps) == person ? thinking[steps] : 0s);
    }

    void pass(Milliseconds time) {
        if (!paused && !is_over() && !steps.empty()) {
            thinking[steps] += std::min(time, left(turn_after(steps)));
            lost_on_time = left(turn_after(steps)) == 0s;
            if (lost_on_time) {
                loser = turn_after(steps);
                undone.clear();
            }
        }
    }

    void undo() {
        if (lost_on_time) {
            thinking.erase(steps);
        }
        if ((!is_over() || has_five()) && !steps.empty()) {
            undone += steps.back();
            undone_times.push_back(times.back());
            steps.pop_back();
            times.pop_back();
        }
        loser.reset();
        is_drawn = lost_on_time = false;
    }
};

class TournamentSession : public testing::Test, public SessionRig {
protected:
    TournamentSession() {
        session->change_setup([](GameSetup& setup) {
            setup.mode = Mode::two_players;
            setup.black_name = people[0];
            setup.white_name = people[1];
            setup.opening_rule = OpeningRule::swap2;
            setup.set_time_control({game_time, increment});
        });
    }

    void act() {
        const std::size_t action = pick(40);
        const bool is_live = !model_.is_over() && !model_.steps.empty();
        if (action < 10) {
            const Milliseconds time(pick(action == 0 ? 30'000 : 3000));
            model_.pass(time);
            executor.pass(time);
        } else if (action == 10) {
            model_.paused = is_live;
            table().resume(); // Sleep would also forgive the moment since the last tick.
            executor.sleep(1h);
        } else if (action == 11) {
            model_.paused = is_live;
            model_.thinking = {{model_.steps, model_.thinking[model_.steps]}};
            restart();
        } else if (action == 12 && is_live) {
            model_.paused = true;
            table().pause();
        } else if (model_.paused) {
            model_.paused = false;
            table().resume();
        } else {
            act_on_the_board(action - 12, is_live);
        }
    }

    void check() {
        const std::string& steps = model_.steps;
        const std::size_t black = TournamentModel::black_after(steps);
        ASSERT_EQ(table().game().cursor(), model_.stones());
        ASSERT_EQ(table().seats().black.person, people.at(black));
        ASSERT_EQ(table().seat_to_move().person, people.at(TournamentModel::turn_after(steps)));
        ASSERT_EQ(table().clock(Stone::black)->left(), model_.left(black));
        ASSERT_EQ(table().clock(Stone::white)->left(), model_.left(1 - black));
        ASSERT_EQ(table().is_on_break(), model_.paused);
        ASSERT_EQ(session->tree().is_over(), model_.is_over());
        ASSERT_EQ(session->score(), score());
        if (model_.loser) {
            const Record& record = session->tree().record();
            ASSERT_EQ(record.header.name_of(winner(record.outcome().result)),
                      people.at(1 - *model_.loser));
            ASSERT_EQ(record.outcome().ending == Ending::time, model_.lost_on_time);
        }
        if (const std::size_t end = steps.find_first_of("bw");
            end != std::string::npos && model_.lost_on_time) {
            branches_lost_on_time.insert(steps.substr(0, end + 1));
        }
    }

    [[nodiscard]] const std::string& steps() const { return model_.steps; }

    std::set<std::string> branches_lost_on_time;

private:
    std::size_t pick(std::size_t count) { return static_cast<std::size_t>(random_.next() % count); }

    [[nodiscard]] Score score() const {
        return past_games_ + Score{model_.loser == 1U ? 1 : 0, model_.is_drawn ? 1 : 0,
                                   model_.loser == 0U ? 1 : 0};
    }

    void act_on_the_board(std::size_t action, bool is_live) {
        if (action < 4) {
            model_.undo();
            table().undo();
        } else if (action < 6 && !model_.undone.empty()) {
            model_.add(model_.undone.back(), model_.undone_times.back());
            model_.undone.pop_back();
            model_.undone_times.pop_back();
            table().redo();
        } else if (action == 6 && is_live) {
            end_early();
        } else if (action < 9 && model_.stones() > 6) {
            table().go_by(-1);
            executor.pass(1min);
            table().go_by(1);
            table().resume();
        } else if (model_.is_over()) {
            past_games_ = score();
            model_ = {};
            session->new_game();
        } else {
            take_a_step();
        }
    }

    void end_early() {
        model_.undone.clear();
        if (pick(2) == 0) {
            model_.loser = TournamentModel::turn_after(model_.steps);
            session->resign();
        } else {
            model_.is_drawn = true;
            table().offer_draw();
        }
    }

    void take_a_step() {
        const std::string choices = model_.choices();
        ASSERT_EQ(table().choices().size(), choices.size());
        char step = '.';
        if (choices.empty()) {
            table().play({model_.stones() / 2, model_.stones() % 2});
        } else {
            EXPECT_THROW(table().play({7, 7}), Error);
            const std::size_t index = pick(choices.size());
            step = choices[index];
            table().choose(table().choices()[index]);
        }
        model_.add(step, std::exchange(model_.thinking[model_.steps], 0s));
        model_.undone.clear();
    }

    TournamentModel model_;
    Score past_games_;
    Random random_{1};
};

TEST_F(TournamentSession, KeepsColoursClocksAndScoresAsTheModelHasThem) {
    for (int step = 0; step < 2000; ++step) {
        act();
        ASSERT_NO_FATAL_FAILURE(check()) << "after step " << step << ", at " << steps();
    }
    EXPECT_EQ(branches_lost_on_time, (std::set<std::string>{"...b", "...w", "...2..b", "...2..w"}));
}

} // namespace
} // namespace cinque::test
