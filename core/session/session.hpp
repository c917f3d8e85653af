// One window's play. It owns the current game, decides how games start and follow each other, and
// sees that every move and result is stored.
#pragma once

#include "core/play/table.hpp"
#include "core/session/current_game.hpp"
#include "core/session/history.hpp"
#include "core/session/seating.hpp"
#include "core/session/settings.hpp"
#include "core/tasks/timer.hpp"

#include <cinque/random.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace cinque {

struct SessionNeeds {
    Executor& executor;
    PlayerResolver resolve;
    PlayerFactory make_player;
    std::function<void(const Message&)> show_notice;
    Path config_folder;
    Path data_folder;
    std::uint64_t seed = 0;
};

// What the program's flags ask for. A seat is "human" or a PLAYER.
struct GameOrder {
    std::optional<std::string> black;
    std::optional<std::string> white;
    std::optional<int> size;
    std::optional<Rule> rule;
};

class Session {
public:
    // Brings back the last game, or starts a new one.
    explicit Session(SessionNeeds needs);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    // Called after every change, to the table or to the settings.
    [[nodiscard]] Subscription listen(std::function<void()> listener) {
        return changed_.listen(std::move(listener));
    }

    [[nodiscard]] const CurrentGame& current() const { return game_; }
    [[nodiscard]] const GameTree& tree() const { return game_.tree; }
    [[nodiscard]] Table& table() { return table_; }
    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] const Settings& settings() const { return settings_.get(); }
    // What new games are played with, which against Perfect need not be settings().setup.
    [[nodiscard]] GameSetup next_setup() const;
    // The setting behind the computer that plays this side now.
    [[nodiscard]] const SeatSetup& setup_of(Stone side) const;
    [[nodiscard]] const Scores& scores() const { return scores_; }
    // That of the two seats at the table.
    [[nodiscard]] Score score() const { return scores_.of(rivals_at(table_.seats())); }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] SaveQueue& saves() { return saves_; }

    [[nodiscard]] bool is_played() const { return game_.origin == GameOrigin::played; }
    // Those of a played game stay out of sight until the user asks for them.
    [[nodiscard]] bool shows_variations() const { return !is_played() || settings().variations; }
    // Whether a new game would cut one short.
    [[nodiscard]] bool is_game_in_progress() const;
    // Whether choosing this PLAYER starts a new game, the one that Perfect is proven to win.
    [[nodiscard]] bool starts_proven_game(const std::string& player) const;
    [[nodiscard]] bool can_swap_sides() const;
    [[nodiscard]] bool can_resign() const;
    [[nodiscard]] bool can_offer_draw() const;

    // Each of these replaces the game. One with unsaved moves goes to the history.
    void new_game();
    void new_game(const GameOrder& order);
    // What is not given stays as on the board, or as in the user's own set-up if that is Perfect's.
    void choose_board(std::optional<int> size, std::optional<Rule> rule);
    void change_setup(const std::function<void(GameSetup&)>& change);
    void open(Record record, const Seats& seats = {}, Stone own_side = Stone::none);
    void set_up(const Position& position);
    // An empty record, on the board that the next game would have.
    void new_study();
    // A study from the history, as unsaved as it was and with its file.
    void reopen(HistoryEntry study);

    // The game goes on with the new seats, unless it is over or has not begun.
    void choose_mode(Mode mode);
    // But see starts_proven_game().
    void choose_seat(Stone side, const SeatSetup& seat);
    void choose_move_time(Stone side, int move_time_ms);
    void choose_starter(Starter starter);
    // The game goes on, and each player has the other's stones.
    void swap_sides();
    // The same person plays on.
    void rename_person(Stone side, const std::string& name);
    // Looks the players up again and makes them anew.
    void reload_players();
    // Call it when the resolver has an answer that it lacked.
    void seat_loaded_players();

    // For the person against the computer, and otherwise for the side to move.
    void resign();
    // Judges a game that was not played here by another rule.
    void choose_rule(Rule rule);
    // For all that the functions above do not cover.
    void change_settings(const std::function<void(Settings&)>& change);
    void reset_score();

    // As GameTree's apply() and add_line(). Any edit, also one through Table::browse(), makes the
    // game a study: it is then as one that was opened, and no result of it is counted any more.
    void edit(Edit edit);
    void add_line(std::span<const Point> moves);
    // For what Cinque works out, such as evaluations. It is no edit and is not undone, but a game
    // with a file then has something unsaved.
    void keep_in_record(const std::function<void(Record&)>& change);
    // Where the game was opened from, or has just been saved.
    void set_file(GameSource file);
    // A file now holds all of this GameTree::version().
    void mark_saved(std::uint64_t version);

private:
    void replace_game(CurrentGame next, Seats seats, std::uint64_t seed, bool paused = false,
                      std::optional<TurnSoFar> turn = {});
    void keep_if_unsaved(const CurrentGame& game);
    void start_game(Stone human_side);
    void start_proven_game(const SeatSetup& perfect);
    void store_setup(const std::function<void(GameSetup&)>& change);
    void restore(const SavedGame& saved);
    void keep_games_of_closed_windows();

    // `human_side` is the side that the person started on.
    [[nodiscard]] Seats seats_in(Mode mode, Stone human_side) const;
    // The same participants, made anew from the settings.
    [[nodiscard]] Seats seats_again() const;
    void restart_if_not_begun();
    void reseat(Mode mode);
    void change_seats(Seats seats, bool reload = false);
    // Returns whether a name has changed.
    bool record_names(const Seats& seats);
    void end_seriousness();
    void apply_table_settings(Mode mode);

    void on(TableEvent event);
    void follow_edits();
    void note_move();
    [[nodiscard]] bool is_result_to_count(TableEvent event) const;
    void count_result();
    void take_result_back();
    void let_result_stand();
    void autosave();

    SessionNeeds needs_;
    SaveQueue saves_;
    SettingsFile settings_;
    Scores scores_;
    History history_;
    std::shared_ptr<Autosave> autosave_;
    Random random_;
    CurrentGame game_;
    Table table_;
    NodeId counted_node_ = root_node; // Where the counted result was reached.
    SavedGame autosaved_;
    std::uint64_t autosaved_revision_ = 0;
    Timer next_game_; // Between two games of computers.
    Signal<> changed_;
    Subscription table_events_;
};

} // namespace cinque
