// One window's play: its table, how games start and follow each other, and all that is stored.
#pragma once

#include "core/play/notifier.hpp"
#include "core/play/scorekeeper.hpp"
#include "core/play/scoresheet.hpp"
#include "core/play/seating.hpp"
#include "core/play/settings.hpp"
#include "core/play/table.hpp"
#include "core/play/table_state.hpp"
#include "core/records/autosave.hpp"
#include "core/records/history.hpp"

#include <cinque/random.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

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

Path settings_path(const Path& config_folder);

class Session {
public:
    // Brings back the last game, or starts a new one.
    explicit Session(SessionNeeds needs);

    // Called after every change, to the table or to the settings.
    void listen(std::function<void()> listener) { listeners_.push_back(std::move(listener)); }

    [[nodiscard]] Table& table() { return table_; }
    [[nodiscard]] Scoresheet& sheet() { return sheet_; }
    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] Notifier& notifier() { return notifier_; }
    [[nodiscard]] Score score() const { return keeper_.score(); }
    [[nodiscard]] const Settings& settings() const { return settings_.get(); }
    // Whether a new game would cut one short.
    [[nodiscard]] bool is_game_in_progress() const;
    [[nodiscard]] bool can_swap_sides() const;

    // A game in progress that one of these displaces goes to the history.
    void new_game();
    void new_game(const GameOrder& order);
    void open(Record record, const Seats& seats = {});
    // Opens a position that no file holds, so the history keeps it in its turn.
    void set_up(const Position& position);
    // The next game starts on this board at once.
    void choose_board(int size, Rule rule);

    // The game goes on with the new seats, unless it is over or has not begun.
    void choose_mode(Mode mode);
    void choose_seat(Stone side, const SeatSetup& seat);
    void choose_starter(Starter starter);
    // The game goes on, and each player has the other's stones.
    void swap_sides();
    // Looks the players up again and makes them anew.
    void reload_players();
    // For all that the functions above do not cover.
    void change_settings(const std::function<void(Settings&)>& change);
    void reset_score();

private:
    [[nodiscard]] Seats seats_in(Mode mode, Stone human_side) const;
    void store(const std::function<void(Settings&)>& change);
    void open(Record record, const Seats& seats, bool is_unsaved);
    void restore(const SavedGame& saved);
    void start_game(Stone human_side);
    void keep_game();
    void keep_games_of_closed_windows();
    [[nodiscard]] bool is_fresh() const;
    void restart_if_fresh();
    void reseat(Mode mode);
    void change_seats(Seats seats);
    void set_pace(Mode mode);
    void on(TableEvent event);
    [[nodiscard]] StateFields state_fields() const;
    void save();
    void tell_listeners();

    SessionNeeds needs_;
    Notifier notifier_;
    SettingsFile settings_;
    History history_;
    Autosave autosave_;
    Random random_;
    Table table_;
    Scoresheet sheet_;
    Scorekeeper keeper_;
    std::size_t opening_moves_ = 0; // The game's first moves, which nobody at the table chose.
    std::shared_ptr<Session*> next_game_; // Lives while computers wait for their next game.
    StateFields saved_fields_;
    std::vector<std::function<void()>> listeners_;
};

} // namespace cinque
