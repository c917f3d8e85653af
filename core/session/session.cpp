// How games start and follow each other, and who sits at the table. session_results.cpp has what
// the session does after each event.
#include "core/session/session.hpp"

#include "core/game/notation.hpp"
#include "core/openings/book.hpp"
#include "core/play/perfect_seat.hpp"
#include "core/players/perfect.hpp"
#include "core/records/move_times.hpp"
#include "core/records/movers.hpp"
#include "core/records/swap2_record.hpp"
#include "core/session/proven_game.hpp"
#include "core/text/strings.hpp"

#include <utility>

namespace cinque {
namespace {

// Other authors' players may well play the same game every time.
bool may_repeat_itself(const Seats& seats) {
    return seats.mode() == Mode::computers && seats.black.player->origin != Origin::shipped &&
           seats.white.player->origin != Origin::shipped;
}

// By the colours that the header's names go by.
Seats as_in_header(const Seats& seats, const Record& record) {
    const std::optional<RecordedSwap2> opening = swap2_of(record);
    return seats.with(colours_under(opening ? std::optional(opening->state) : std::nullopt));
}

// Where the header names the seat that started on this side.
Stone side_in_header(const Record& record, Stone starting_side) {
    return as_in_header({}, record).starting_side(starting_side);
}

} // namespace

Session::Session(SessionNeeds needs)
    : needs_(std::move(needs)), saves_(needs_.executor),
      settings_(settings_path(needs_.config_folder), saves_, needs_.show_notice),
      scores_(needs_.data_folder / "scores.json", saves_, needs_.show_notice),
      history_(needs_.data_folder / "history"),
      autosave_(std::make_shared<Autosave>(needs_.data_folder / "autosave")), random_(needs_.seed),
      table_(game_.tree, needs_.executor, needs_.make_player,
             *seat_for({adviser_spec}, needs_.resolve).player),
      next_game_(needs_.executor) {
    for (const Message& notice : autosave_->notices()) {
        needs_.show_notice(notice);
    }
    if (autosave_->restored()) {
        restore(*autosave_->restored());
    } else {
        start_game(next_human_side(next_setup().starter, Stone::white));
    }
    keep_games_of_closed_windows();
    table_events_ = table_.listen([this](TableEvent event) { on(event); });
}

Session::~Session() {
    autosave(); // For the time that the turn has taken so far.
}

GameSetup Session::next_setup() const {
    return setup_in_force(settings().setup);
}

const SeatSetup& Session::setup_of(Stone side) const {
    return seat_setup(settings().setup, table_.seats().mode(), table_.seats().starting_side(side));
}

bool Session::is_game_in_progress() const {
    return game_.state == GameState::unsaved ||
           (game_.state == GameState::disposable && is_played() && !tree().is_over());
}

bool Session::starts_proven_game(const std::string& player) const {
    return is_perfect(player) && table_.seats().mode() == Mode::against_computer &&
           !(is_played() && is_proven_game(table_) && asks_for_proven_game(settings().setup));
}

bool Session::can_swap_sides() const {
    // Two people without names have nothing to swap but their chairs.
    const Seats& seats = table_.seats();
    return table_.is_playable() && !table_.is_serious() && !table_.is_on_break() &&
           (seats.mode() != Mode::two_players || seats.black.person != seats.white.person);
}

bool Session::can_resign() const {
    return is_played() && is_game_in_progress() && table_.is_playable() &&
           table_.seats().mode() != Mode::computers;
}

bool Session::can_offer_draw() const {
    return can_resign() && table_.awaits_human();
}

void Session::new_game() {
    const Seats seats = table_.seats().at_start();
    const bool has_side = seats.mode() == Mode::against_computer;
    const Stone side = has_side ? seats.human_side() : Stone::black;
    // A game in which the person has not moved does not use up a turn to start.
    const bool turn_used = has_side && (game_.state == GameState::counted || is_game_in_progress());
    start_game(next_human_side(next_setup().starter, turn_used ? side : opponent(side)));
}

void Session::new_game(const GameOrder& order) {
    Settings ordered = settings();
    GameSetup& setup = ordered.setup;
    setup.size = order.size.value_or(setup.size);
    setup.rule = order.rule.value_or(setup.rule);
    if (order.black || order.white) {
        // The seat that is not named goes to the other kind of player.
        const auto other = [&](const std::string& named) {
            return named == human_spec ? setup.opponent.player : std::string(human_spec);
        };
        const std::string black = order.black ? *order.black : other(*order.white);
        adopt_seats(setup, black, order.white ? *order.white : other(black));
        setup.proven_game = is_perfect(black);
        if (setup.mode == Mode::against_computer) {
            setup.starter = black == human_spec ? Starter::human : Starter::computer;
        }
    }
    setup.proven_game = setup.proven_game && order.size.value_or(proven_size) == proven_size &&
                        order.rule.value_or(proven_rule) == proven_rule;
    settings_.override_with(std::move(ordered));
    start_game(next_human_side(next_setup().starter, Stone::white));
}

void Session::choose_board(std::optional<int> size, std::optional<Rule> rule) {
    const Board& shown = tree().game().board();
    const bool is_own_board = !is_played() || !began_as_proven_game(tree());
    change_setup([&](GameSetup& setup) {
        setup.size = size.value_or(is_own_board ? shown.size() : setup.size);
        setup.rule = rule.value_or(is_own_board ? shown.rule() : setup.rule);
    });
}

void Session::change_setup(const std::function<void(GameSetup&)>& change) {
    store_setup(change);
    new_game();
}

void Session::open(Record record, const Seats& seats, Stone own_side) {
    replace_game({.tree = GameTree(std::move(record), NewLine::becomes_variation),
                  .origin = GameOrigin::opened,
                  .state = GameState::disposable,
                  .own_side = own_side},
                 seats, random_.next());
    seat_loaded_players();
}

void Session::set_up(const Position& position) {
    replace_game({.tree = GameTree(Game(position)),
                  .origin = GameOrigin::set_up,
                  .state = position.stones().empty() ? GameState::disposable : GameState::unsaved},
                 {}, random_.next());
}

void Session::choose_mode(Mode mode) {
    if (mode != table_.seats().mode()) {
        settings_.change([mode](Settings& all) { all.setup.mode = mode; });
        reseat(mode);
    }
}

void Session::choose_seat(Stone side, const SeatSetup& seat) {
    if (starts_proven_game(seat.player)) {
        start_proven_game(seat);
        return;
    }
    const Mode mode = table_.seats().mode();
    const Stone started = table_.seats().starting_side(side);
    const bool same_player = setup_of(side).player == seat.player;
    settings_.change([&](Settings& all) { seat_setup(all.setup, mode, started) = seat; });
    same_player ? change_seats(seats_again()) : reseat(mode);
}

void Session::choose_move_time(Stone side, int move_time_ms) {
    const Seats& seats = table_.seats();
    settings_.change([&](Settings& all) {
        seat_setup(all.setup, seats.mode(), seats.starting_side(side)).move_time_ms = move_time_ms;
    });
    change_seats(seats_again());
}

void Session::choose_starter(Starter starter) {
    store_setup([starter](GameSetup& setup) { setup.starter = starter; });
    restart_if_not_begun();
    changed_.emit();
}

void Session::swap_sides() {
    if (!can_swap_sides()) {
        return;
    }
    let_result_stand();
    const Seats seats = table_.seats();
    settings_.change([mode = seats.mode()](Settings& all) {
        if (mode == Mode::computers) {
            std::swap(all.setup.black, all.setup.white);
        } else if (mode == Mode::two_players) {
            std::swap(all.setup.black_name, all.setup.white_name);
        }
    });
    change_seats({seats.white, seats.black, seats.colours});
    if (seats.mode() == Mode::against_computer && table_.is_paused()) {
        table_.resume();
    }
}

void Session::rename_person(Stone side, const std::string& name) {
    Seats seats = table_.seats();
    Seat& seat = side == Stone::black ? seats.black : seats.white;
    if (!seat.is_human()) {
        return;
    }
    // A friend who gives a name only after the game still gets its result.
    const bool counts_again = game_.state == GameState::counted && tree().is_over() &&
                              seats.mode() == Mode::two_players && seat.person.empty();
    if (counts_again) {
        take_result_back();
    }
    seat.person = trim(name);
    const Stone started = seats.starting_side(side);
    settings_.change(
        [&](Settings& all) { person_name(all.setup, seats.mode(), started) = seat.person; });
    if (game_.origin != GameOrigin::opened) {
        game_.tree.edit([&](Record& record) {
            record.header.name_of(side_in_header(record, started)) = seat.person;
        });
    }
    change_seats(std::move(seats));
    if (counts_again) {
        count_result();
        autosave();
        changed_.emit();
    }
}

void Session::reload_players() {
    change_seats(seats_again(), true);
}

void Session::seat_loaded_players() {
    if (const Seats& seats = table_.seats(); seats.black.is_loading || seats.white.is_loading) {
        change_seats(seats_again());
    }
}

void Session::resign() {
    if (can_resign()) {
        const Seats& seats = table_.seats();
        table_.resign(seats.mode() == Mode::two_players ? table_.side_to_act()
                                                        : seats.human_side());
    }
}

void Session::choose_rule(Rule rule) {
    if (game_.origin == GameOrigin::opened) {
        Header header = tree().record().header;
        header.choose_rule(rule);
        edit(header == tree().record().header ? Edit() : Edit{header});
    } else if (!is_played()) {
        table_.browse([rule](GameTree& own) {
            own.edit([rule](Record& record) { record.header.choose_rule(rule); });
        });
    }
}

void Session::change_settings(const std::function<void(Settings&)>& change) {
    settings_.change(change);
    apply_table_settings(table_.seats().mode());
    changed_.emit();
}

void Session::reset_score() {
    const Rivals rivals = rivals_at(table_.seats());
    scores_.reset(rivals);
    if (game_.counted.change.rivals == rivals) {
        game_.counted.change.points = {};
    }
    autosave();
    changed_.emit();
}

// The one place where a game leaves the board.
void Session::replace_game(CurrentGame next, Seats seats, std::uint64_t seed, bool paused,
                           std::optional<TurnSoFar> turn) {
    keep_if_unsaved(game_);
    game_ = std::move(next);
    counted_node_ = tree().record().line().nodes.back();
    if (game_.state == GameState::disposable) {
        game_.saved_version = tree().version();
    }
    autosaved_ = {};
    record_names(seats);
    apply_table_settings(seats.mode());
    table_.set_serious(game_.is_serious);
    table_.start(std::move(seats), seed, paused, turn);
}

void Session::start_game(Stone human_side) {
    const GameSetup setup = next_setup();
    Seats seats = seats_in(setup.mode, human_side);
    const std::uint64_t seed = random_.next();
    const bool is_laid_out =
        setup.opening_rule == OpeningRule::free && (setup.fair_opening || may_repeat_itself(seats));
    const Opening opening = is_laid_out ? fair_opening(setup.size, seed) : Opening();
    Record record(replay(opening, setup.size, setup.rule));
    record.header.black = recorded_name(seats.black);
    record.header.white = recorded_name(seats.white);
    set_opening_moves(record, opening.size());
    set_opening_rule(record, setup.opening_rule);
    if (const std::optional<TimeControl> control = setup.time_control()) {
        set_time_control(record, *control);
    }
    replace_game({.tree = GameTree(std::move(record)),
                  .is_serious = setup.serious && setup.mode != Mode::computers},
                 std::move(seats), seed);
}

void Session::start_proven_game(const SeatSetup& perfect) {
    settings_.change([&](Settings& all) {
        all.setup.mode = Mode::against_computer;
        all.setup.opponent = perfect;
        all.setup.proven_game = true;
    });
    start_game(Stone::white);
}

// A choice that the proof does not cover brings the user's own set-up back.
void Session::store_setup(const std::function<void(GameSetup&)>& change) {
    const bool was_proven = asks_for_proven_game(settings().setup);
    GameSetup wanted = next_setup();
    change(wanted);
    settings_.change([&](Settings& all) {
        change(all.setup);
        if (was_proven && wanted != setup_in_force(wanted)) {
            all.setup.proven_game = false;
        }
    });
}

void Session::restore(const SavedGame& saved) {
    CurrentGame game = current_game_of(saved);
    const TableState state = table_state_of(saved);

    // Another window, or flags, may have left other settings than this game's.
    Settings adopted = settings();
    adopt_seats(adopted.setup, state.black, state.white);
    const Mode mode = adopted.setup.mode;
    const Stone human_side = state.black == human_spec ? Stone::black : Stone::white;
    if (game.origin == GameOrigin::played) {
        const Record& record = game.tree.record();
        // The proof's board is not the user's own, whoever has taken Perfect's seat since.
        if (!began_as_proven_game(game.tree)) {
            adopted.setup.proven_game &= !is_perfect(adopted.setup.opponent.player);
            adopted.setup.size = game.tree.game().board().size();
            adopted.setup.rule = game.tree.game().board().rule();
            adopted.setup.opening_rule = opening_rule(record);
        }
        adopted.setup.set_time_control(time_control(record).value_or(TimeControl()));
        if (mode != Mode::computers) {
            adopted.setup.serious = game.is_serious;
        }
        for (const Stone side : {Stone::black, Stone::white}) {
            if (mode == Mode::two_players ||
                (mode == Mode::against_computer && side == human_side)) {
                person_name(adopted.setup, mode, side) =
                    record.header.name_of(side_in_header(record, side));
            }
        }
    } else {
        adopted.setup.mode = settings().setup.mode;
    }
    settings_.override_with(std::move(adopted));
    replace_game(std::move(game), seats_in(mode, human_side), state.seed,
                 state.paused || mode == Mode::computers, state.turn);
}

Seats Session::seats_in(Mode mode, Stone human_side) const {
    return seats_for(settings().setup, mode, human_side, needs_.resolve);
}

Seats Session::seats_again() const {
    return seats_in(table_.seats().mode(), table_.seats().at_start().human_side());
}

void Session::restart_if_not_begun() {
    if (game_.state == GameState::not_begun) {
        new_game();
    }
}

void Session::reseat(Mode mode) {
    if (game_.state == GameState::not_begun || game_.state == GameState::counted) {
        new_game();
        return;
    }
    const Seats seats = table_.seats().at_start();
    const bool has_side = seats.mode() == Mode::against_computer;
    change_seats(seats_in(mode, has_side ? seats.human_side() : table_.place().starting_side));
}

void Session::change_seats(Seats seats, bool reload) {
    if (record_names(seats) && game_.state != GameState::not_begun) {
        game_.is_aided = true;
    }
    if (seats.mode() == Mode::computers) {
        end_seriousness();
    }
    apply_table_settings(seats.mode());
    table_.change_seats(std::move(seats), reload);
}

// An opened record keeps its names, and a finished game those who finished it.
bool Session::record_names(const Seats& seats) {
    if (game_.origin == GameOrigin::opened || game_.state == GameState::counted) {
        return false;
    }
    const Seats named = as_in_header(seats, tree().record());
    bool has_changed = false;
    for (const Stone side : {Stone::black, Stone::white}) {
        const std::string name = recorded_name(named.of(side));
        if (named.of(side).is_ready() && name != tree().record().header.name_of(side)) {
            game_.tree.edit([&](Record& record) { hand_over(record, side, name); });
            has_changed = true;
        }
    }
    if (named.mode() != Mode::computers) {
        game_.own_side = named.mode() == Mode::two_players ? Stone::none : named.human_side();
    }
    return has_changed;
}

void Session::end_seriousness() {
    game_.is_serious = false;
    table_.set_serious(false);
}

void Session::apply_table_settings(Mode mode) {
    const GameSetup& setup = settings().setup;
    table_.set_pace(Milliseconds(mode == Mode::computers ? setup.pace_ms : setup.reply_pause_ms));
    table_.set_thinking_wanted(settings().show_thinking);
}

} // namespace cinque
