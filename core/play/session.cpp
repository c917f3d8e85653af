#include "core/play/session.hpp"

#include "core/arena/openings/book.hpp"
#include "core/game/notation.hpp"

#include <utility>

namespace cinque {
namespace {

constexpr int moves_between_games = 4; // How long a result stays up, at the computers' pace.
constexpr Milliseconds min_time_between_games{300};

// Other authors' players may well play the same game every time.
bool may_repeat_itself(const Seats& seats) {
    return seats.mode() == Mode::computers && seats.black.player->origin != Origin::shipped &&
           seats.white.player->origin != Origin::shipped;
}

} // namespace

Path settings_path(const Path& config_folder) {
    return config_folder / "settings.json";
}

Session::Session(SessionNeeds needs)
    : needs_(std::move(needs)), notifier_(needs_.show_notice),
      settings_(settings_path(needs_.config_folder)), history_(needs_.data_folder / "history"),
      autosave_(needs_.data_folder / "autosave"), random_(needs_.seed),
      table_(needs_.executor, needs_.make_player, *seat_for({adviser_spec}, needs_.resolve).player),
      sheet_(table_),
      keeper_(table_, sheet_, history_, needs_.data_folder / "scores.json", notifier_) {
    notifier_.tell(settings_.load());
    for (const Message& notice : autosave_.notices()) {
        notifier_.tell(notice);
    }
    if (autosave_.restored()) {
        restore(*autosave_.restored());
    } else {
        start_game(next_human_side(settings().setup.starter, Stone::white));
    }
    keep_games_of_closed_windows();
    table_.listen([this](TableEvent event) { on(event); });
}

bool Session::is_game_in_progress() const {
    if (sheet_.opened() != nullptr) {
        return sheet_.has_new_moves();
    }
    const Game& game = table_.game();
    const bool only_computer_began = table_.seats().mode() == Mode::against_computer &&
                                     game.moves().size() == opening_moves_ + 1 &&
                                     !table_.seats().of(game.mover(opening_moves_)).is_human();
    return !keeper_.counted() && game.moves().size() > opening_moves_ && !only_computer_began;
}

bool Session::can_swap_sides() const {
    return table_.seats().mode() != Mode::two_players && table_.is_playable();
}

void Session::new_game() {
    const Seats& seats = table_.seats();
    // A game in which the person has not moved does not use up a turn to start.
    const bool turn_used =
        seats.mode() == Mode::against_computer && (keeper_.counted() || is_game_in_progress());
    const Stone before = turn_used ? seats.human_side() : opponent(first_side(seats));
    if (seats.mode() != Mode::computers || sheet_.opened() != nullptr) {
        keep_game();
    }
    start_game(next_human_side(settings().setup.starter, before));
}

void Session::new_game(const GameOrder& order) {
    Settings ordered = settings();
    GameSetup& setup = ordered.setup;
    setup.size = order.size.value_or(setup.size);
    setup.rule = order.rule.value_or(setup.rule);
    Stone human_side = next_human_side(setup.starter, Stone::white);
    if (order.black || order.white) {
        // The seat that is not named goes to the other kind of player.
        const auto other = [&](const std::string& named) {
            return named == human_spec ? setup.opponent.player : std::string(human_spec);
        };
        const std::string black = order.black ? *order.black : other(*order.white);
        adopt_seats(setup, black, order.white ? *order.white : other(black));
        human_side = black == human_spec ? Stone::black : Stone::white;
        if (setup.mode == Mode::against_computer) {
            setup.starter = black == human_spec ? Starter::human : Starter::computer;
        }
    }
    settings_.override_with(std::move(ordered));
    keep_game();
    start_game(human_side);
}

void Session::open(Record record, const Seats& seats) {
    open(std::move(record), seats, false);
}

void Session::set_up(const Position& position) {
    open(Record(Game(position)), {}, !position.stones().empty());
}

void Session::choose_board(int size, Rule rule) {
    store([&](Settings& settings) {
        settings.setup.size = size;
        settings.setup.rule = rule;
    });
    keep_game();
    new_game();
}

void Session::choose_mode(Mode mode) {
    if (mode == table_.seats().mode()) {
        return;
    }
    store([mode](Settings& settings) { settings.setup.mode = mode; });
    reseat(mode);
}

void Session::choose_seat(Stone side, const SeatSetup& seat) {
    const Mode mode = table_.seats().mode();
    const bool same_player = seat_setup(settings().setup, mode, side).player == seat.player;
    store([&](Settings& settings) { seat_setup(settings.setup, mode, side) = seat; });
    if (same_player) {
        table_.change_seats(seats_in(mode, table_.seats().human_side()));
    } else {
        reseat(mode);
    }
}

void Session::choose_starter(Starter starter) {
    store([starter](Settings& settings) { settings.setup.starter = starter; });
    restart_if_fresh();
    tell_listeners();
}

void Session::swap_sides() {
    if (!can_swap_sides()) {
        return;
    }
    if (keeper_.counted()) {
        keeper_.restore({}); // The result stands: this is another game.
    } else if (table_.game().can_redo()) {
        keep_game();
    }
    const Seats seats = table_.seats();
    if (seats.mode() == Mode::computers) {
        store([](Settings& settings) { std::swap(settings.setup.black, settings.setup.white); });
    }
    change_seats({seats.white, seats.black});
    if (seats.mode() == Mode::against_computer && table_.is_paused()) {
        table_.resume();
    }
}

void Session::reload_players() {
    table_.change_seats(seats_in(table_.seats().mode(), table_.seats().human_side()), true);
}

void Session::change_settings(const std::function<void(Settings&)>& change) {
    const bool was_fair = settings().setup.fair_opening;
    store(change);
    set_pace(table_.seats().mode());
    if (settings().setup.fair_opening != was_fair) {
        restart_if_fresh();
    }
    tell_listeners();
}

void Session::reset_score() {
    keeper_.reset();
    save();
    tell_listeners();
}

Seats Session::seats_in(Mode mode, Stone human_side) const {
    return seats_for(settings().setup, mode, human_side, needs_.resolve);
}

void Session::store(const std::function<void(Settings&)>& change) {
    Settings changed = settings();
    change(changed);
    notifier_.try_write([&] { settings_.set(changed); });
}

void Session::open(Record record, const Seats& seats, bool is_unsaved) {
    keep_game();
    opening_moves_ = 0;
    table_.start(sheet_.open(std::move(record), root_node, is_unsaved), seats, random_.next());
}

void Session::restore(const SavedGame& saved) {
    const TableState state = to_table_state(saved.state);
    Game game = state.opened ? sheet_.open(saved.record, saved.last_node, state.has_new_moves)
                             : saved.record.line().game;
    game.go_to(saved.cursor);

    // Another window, or flags, may have left other settings than this game's.
    Settings adopted = settings();
    adopt_seats(adopted.setup, state.black, state.white);
    const Mode mode = adopted.setup.mode;
    if (state.opened) {
        adopted.setup.mode = settings().setup.mode;
    } else {
        adopted.setup.size = game.board().size();
        adopted.setup.rule = game.board().rule();
    }
    settings_.override_with(std::move(adopted));

    opening_moves_ = state.opening_moves;
    set_pace(mode);
    table_.start(std::move(game),
                 seats_in(mode, state.black == human_spec ? Stone::black : Stone::white),
                 state.seed, state.paused || mode == Mode::computers);
    keeper_.restore(state.counted);
}

void Session::start_game(Stone human_side) {
    const GameSetup& setup = settings().setup;
    Seats seats = seats_in(setup.mode, human_side);
    const std::uint64_t seed = random_.next();
    const Opening opening =
        setup.fair_opening || may_repeat_itself(seats) ? fair_opening(setup.size, seed) : Opening();
    opening_moves_ = opening.size();
    sheet_.close();
    set_pace(setup.mode);
    table_.start(replay(opening, setup.size, setup.rule), std::move(seats), seed);
}

void Session::keep_game() {
    if (is_game_in_progress()) {
        notifier_.try_write([this] { history_.keep(sheet_.record()); });
    }
}

void Session::keep_games_of_closed_windows() {
    notifier_.try_write([this] {
        autosave_.clear_other_slots([this](const SavedGame& saved) {
            const TableState state = to_table_state(saved.state);
            const bool was_begun = saved.record.line().game.moves().size() > state.opening_moves;
            if (state.opened ? state.has_new_moves : was_begun && !state.counted) {
                history_.keep(saved.record);
                notifier_.tell(message("The game of another window is now in the history."));
            }
        });
    });
}

bool Session::is_fresh() const {
    return sheet_.opened() == nullptr && !keeper_.counted() && !is_game_in_progress();
}

void Session::restart_if_fresh() {
    if (is_fresh()) {
        new_game();
    }
}

void Session::reseat(Mode mode) {
    if (is_fresh() || keeper_.counted()) {
        new_game();
        return;
    }
    const Seats& seats = table_.seats();
    const bool has_side = seats.mode() == Mode::against_computer;
    if (mode == Mode::computers && seats.mode() != mode) {
        keep_game(); // The history does not take what computers make of it.
    }
    change_seats(seats_in(mode, has_side ? seats.human_side() : table_.game().to_move()));
}

void Session::change_seats(Seats seats) {
    if (sheet_.opened() == nullptr) {
        table_.forget_redo_moves(); // Redo must not finish the game for a newcomer to a side.
    }
    set_pace(seats.mode());
    table_.change_seats(std::move(seats));
}

void Session::set_pace(Mode mode) {
    const GameSetup& setup = settings().setup;
    table_.set_pace(Milliseconds(mode == Mode::computers ? setup.pace_ms : setup.reply_pause_ms));
}

void Session::on(TableEvent event) {
    next_game_.reset();
    if (table_.seats().mode() == Mode::computers && table_.game().is_over() &&
        !table_.is_paused() && sheet_.opened() == nullptr) {
        next_game_ = std::make_shared<Session*>(this);
        const Milliseconds pace(settings().setup.pace_ms);
        needs_.executor.after(
            min_time_between_games + pace * moves_between_games,
            if_alive(std::weak_ptr(next_game_), [](Session& own) { own.new_game(); }));
    }
    if (event != TableEvent::changed || state_fields() != saved_fields_) {
        save();
    }
    tell_listeners();
}

StateFields Session::state_fields() const {
    const TableState state{.black = spec_of(table_.seats().black),
                           .white = spec_of(table_.seats().white),
                           .seed = table_.seed(),
                           .opening_moves = opening_moves_,
                           .paused = table_.is_paused(),
                           .opened = sheet_.opened() != nullptr,
                           .has_new_moves = sheet_.has_new_moves(),
                           .counted = keeper_.counted()};
    return to_fields(state);
}

void Session::save() {
    saved_fields_ = state_fields();
    notifier_.try_write([this] {
        autosave_.save(
            {sheet_.record(), sheet_.last_node(), table_.game().cursor(), saved_fields_});
    });
}

void Session::tell_listeners() {
    for (const auto& listener : listeners_) {
        listener();
    }
}

} // namespace cinque
