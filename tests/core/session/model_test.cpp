// Every action of a session in a seeded random order, on real storage that sometimes fails. After
// each, no move or comment of a person's is lost and every result is in the score once.
#include "core/records/formats.hpp"
#include "core/storage/json_file.hpp"
#include "core/study/edits.hpp"
#include "tests/core/session/session_rig.hpp"
#include "tests/support/scale.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>

namespace cinque::test {
namespace {

// A move is known by all that led to it: the set-up stones and the moves before.
std::string path_to(const Record& record, NodeId last) {
    std::string path;
    for (std::optional node = last; node; node = record.parent(*node)) {
        if (const std::optional<Move> move = record.move(*node)) {
            path += to_string(move->point);
        }
        std::set<std::string> stones; // A file does not keep their order.
        for (const Move& stone : record.annotation(*node).set_up) {
            stones.insert('+' + to_string(stone.point));
        }
        path = std::accumulate(stones.begin(), stones.end(), path);
    }
    return path;
}

std::set<std::string> paths_in(const std::string& game_id, const Record& record) {
    std::set<std::string> paths;
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        const std::string path = game_id + path_to(record, *node);
        paths.insert(path);
        if (!record.comment(*node).empty()) {
            paths.insert(path + '#' + record.comment(*node));
        }
    }
    return paths;
}

std::set<std::string> paths_in(const HistoryEntry& entry) {
    return paths_in(entry.id.substr(entry.id.rfind('-') + 1), entry.record);
}

struct ModelResult {
    Rivals rivals;
    const char* key; // In the scores' file.
    bool has_person;
};

class SessionModel : public testing::TestWithParam<std::uint64_t>, public SessionRig {
protected:
    SessionModel() {
        session->choose_board(5, Rule::freestyle); // Small, so that many games end.
        follow_events();
    }

    void act() {
        const std::vector<std::pair<std::size_t, std::function<void()>>> actions{
            {60, [this] { play_a_move(); }},
            {20, [this] { wait(); }},
            {2, [this] { executor.pass(std::chrono::seconds(5)); }},
            {3, [this] { executor.run_one(); }},
            {6, [this] { table().undo(); }},
            {5, [this] { table().redo(); }},
            {3, [this] { table().go_to(pick(12)); }},
            {3, [this] { table().go_to(25); }},
            {2, [this] { follow_a_variation(); }},
            {1, [this] { study(); }},
            {2, [this] { table().is_paused() ? table().resume() : table().pause(); }},
            {3, [this] { session->choose_mode(static_cast<Mode>(pick(3))); }},
            {1, [this] { session->choose_seat(Stone::white, {pick(2) == 0 ? "easy" : "hard"}); }},
            {1, [this] { rename(); }},
            {2, [this] { session->swap_sides(); }},
            {2, [this] { session->resign(); }},
            {1, [this] { offer_a_draw(); }},
            {2, [this] { change_the_terms(); }},
            {1, [this] { executor.sleep(std::chrono::hours(1)); }},
            {1, [this] { open("(;GM[4]SZ[5]RE[W+R];B[cc](;W[bb];B[dd])(;W[aa]))"); }},
            {1, [this] { open("c3 d4 b2"); }},
            {1, [this] { session->set_up(table().game().position()); }},
            {3, [this] { session->new_game(); }},
            {30, [this] { go_on_after_the_end(); }},
            {1, [this] { session->choose_board(5, all_rules[pick(all_rules.size())]); }},
            {1, [this] { open_or_delete_an_entry(); }},
            {4, [this] { quit_and_start(); }},
            {2, [this] { fail_some_writes(); }},
            {8, [this] { unblock_all(); }}};
        std::vector<const std::function<void()>*> choices;
        for (const auto& [weight, action] : actions) {
            choices.insert(choices.end(), weight, &action);
        }
        (*choices[pick(choices.size())])();
    }

    void check() {
        // While writes fail, the user is told so, and the check waits for the disk.
        if (!session->saves().flush()) {
            ASSERT_FALSE(blocked.empty());
            ASSERT_TRUE(session->saves().problem());
        }
        if (!blocked.empty()) {
            return;
        }
        std::set<std::string> held = paths_in(session->current().id, session->tree().record());
        held.insert(let_go_.begin(), let_go_.end());
        std::size_t finished = 0;
        for (const HistoryEntry& entry : history()) {
            held.merge(paths_in(entry));
            finished += entry.kept ? 0 : 1;
        }
        for (const std::string& move : moves_of_people_) {
            ASSERT_TRUE(held.contains(move)) << move;
        }
        stored_moves_ = moves_of_people_;
        if (!has_quit_unsaved_) {
            std::map<std::string, int> expected;
            for (const auto& [line, result] : results) {
                ++expected[result.rivals.first + '/' + result.rivals.second + '/' + result.key];
                finished -= result.has_person ? 1 : 0;
            }
            ASSERT_EQ(stored_counts(), expected);
            ASSERT_EQ(finished, 0U);
        }
    }

    std::map<std::string, ModelResult> results; // By game and line.

private:
    std::size_t pick(std::size_t count) { return static_cast<std::size_t>(random_.next() % count); }

    void follow_events() {
        events_ = table().listen([this](TableEvent event) {
            const GameTree& tree = session->tree();
            const bool is_counted = session->current().state == GameState::counted;
            const Seats& seats = table().seats();
            const std::string line = session->current().id + path_to(tree.record(), tree.node());
            const Stone side = winner(tree.outcome().result);
            const char* const key = side == Stone::none         ? "draws"
                                    : side == first_side(seats) ? "wins"
                                                                : "losses";
            if (event == TableEvent::undone && was_counted_) {
                results.erase(last_result_);
            }
            // A game that a seat ends must count. One that Redo ends may, but never twice.
            const bool is_ended = event == TableEvent::moved || event == TableEvent::ended;
            if (session->is_played() && tree.is_over() &&
                (is_ended || (is_counted && !was_counted_)) &&
                results
                    .emplace(line,
                             ModelResult{rivals_at(seats), key, seats.mode() != Mode::computers})
                    .second) {
                last_result_ = line;
            }
            was_counted_ = is_counted;
        });
    }

    void change_the_terms() {
        session->change_setup([this](GameSetup& setup) {
            setup.opening_rule = pick(2) == 0 ? OpeningRule::swap2 : OpeningRule::free;
            setup.game_time_s = pick(2) == 0 ? 4 : 0;
            setup.serious = pick(4) == 0;
        });
    }

    void offer_a_draw() {
        if (session->can_offer_draw()) {
            table().offer_draw();
        }
    }

    void play_a_move() {
        if (table().is_on_break()) {
            table().resume();
        } else if (!table().choices().empty()) {
            table().choose(table().choices()[pick(table().choices().size())]);
        } else if (table().awaits_human()) {
            // Mostly up its own column, so that fives happen and lines repeat.
            std::vector<Point> free = table().game().board().free_points();
            const int column = table().game().to_move() == Stone::black ? 4 : 3;
            const auto own = std::ranges::find(free, column, &Point::x);
            table().play(own != free.end() && pick(8) > 0 ? *own : free[pick(free.size())]);
            moves_of_people_.insert(session->current().id +
                                    path_to(session->tree().record(), session->tree().node()));
        }
    }

    // What an edit adds must be kept, and only the user's own deletions and undos may drop
    // anything.
    void study() {
        const auto held = [this] {
            return paths_in(session->current().id, session->tree().record());
        };
        for (int count = 0; count < 5; ++count) {
            const std::set<std::string> before = held();
            const std::size_t kind = pick(6);
            table().browse([this, kind](GameTree& tree) { edit(tree, kind); });
            const std::set<std::string> after = held();
            std::ranges::set_difference(after, before,
                                        std::inserter(moves_of_people_, moves_of_people_.end()));
            if (kind >= 2) {
                std::ranges::set_difference(before, after, std::inserter(let_go_, let_go_.end()));
            }
        }
    }

    void edit(GameTree& tree, std::size_t kind) {
        if (kind == 0 && !tree.game().is_over()) {
            tree.add_line(std::vector{random_.pick(tree.game().board().free_points())});
        } else if (kind == 1) {
            tree.apply(shift_variation(tree, Shift::up));
        } else if (kind == 2) {
            tree.apply(write_comment(tree, std::to_string(random_.next())));
        } else if (kind == 3) {
            tree.apply(delete_move(tree));
        } else {
            kind == 4 ? tree.undo_edit() : tree.redo_edit();
        }
    }

    void go_on_after_the_end() {
        if ((session->tree().is_over() || !session->is_played()) && pick(3) == 0) {
            session->new_game();
        }
    }

    void rename() {
        if (!session->tree().is_over()) {
            session->rename_person(Stone::black, pick(2) == 0 ? "Anna" : "");
        }
    }

    void follow_a_variation() {
        if (const std::vector<Variation> next = session->tree().variations(); !next.empty()) {
            table().browse([&](GameTree& tree) { tree.follow(next[pick(next.size())].node); });
        }
    }

    void open(std::string_view text) { open(*read_games(text, {.size = 5}).front().record); }

    void open(const Record& record) {
        session->open(record);
        let_go_.merge(paths_in(session->current().id, record));
    }

    void open_or_delete_an_entry() {
        const std::vector<HistoryEntry> entries = history();
        if (entries.empty() || !blocked.empty()) {
            return;
        }
        const HistoryEntry& entry = entries[pick(entries.size())];
        if (entry.kept && pick(2) == 0) {
            let_go_.merge(paths_in(entry));
            session->history().remove(entry.id);
        } else {
            open(entry.record);
        }
    }

    // The window asks before it quits with something unsaved. The user of an even seed then makes
    // room. The other quits anyway, which may cost the newest moves and results but no stored move.
    void quit_and_start() {
        if (GetParam() % 2 == 1 && !session->saves().flush()) {
            session.reset();
            moves_of_people_ = stored_moves_;
            has_quit_unsaved_ = true;
        }
        unblock_all();
        restart();
        follow_events();
    }

    void fail_some_writes() {
        const char* const name = std::array{"history", "autosave", "scores.json.lock"}[pick(3)];
#ifdef _WIN32
        if (name == std::string_view("autosave")) {
            return; // The folder holds an open lock, so it cannot be moved away.
        }
#endif
        if (!blocked.contains(name)) {
            block(name);
        }
    }

    [[nodiscard]] std::map<std::string, int> stored_counts() const {
        std::map<std::string, int> counts;
        const Json scores =
            JsonFile{folder / "user/scores.json"}.load().value("scores", Json::object());
        for (const auto& first : scores.items()) {
            for (const auto& second : first.value().items()) {
                for (const char* key : {"wins", "draws", "losses"}) {
                    if (const int count = second.value().at(key); count > 0) {
                        counts[first.key() + '/' + second.key() + '/' + key] = count;
                    }
                }
            }
        }
        return counts;
    }

    std::set<std::string> moves_of_people_;
    std::set<std::string> let_go_; // Held by a file that was opened, or deleted by the user.
    Random random_{GetParam()};
    Subscription events_;
    std::set<std::string> stored_moves_; // As of the last time that all was written.
    bool has_quit_unsaved_ = false;
    bool was_counted_ = false;
    std::string last_result_;
};

TEST_P(SessionModel, LosesNoMoveAndCountsEachResultOnce) {
    for (int step = 0; step < scaled(400); ++step) {
        act();
        ASSERT_NO_FATAL_FAILURE(check()) << "after step " << step;
    }
    unblock_all();
    check();
    EXPECT_FALSE(results.empty());
}

INSTANTIATE_TEST_SUITE_P(Seeds, SessionModel, testing::Range<std::uint64_t>(1, 7));

} // namespace
} // namespace cinque::test
