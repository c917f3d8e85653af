// Two seats that take turns on a GameTree: whose turn it is, Swap2's choices, the clocks, Undo and
// Redo, Pause, and the hint. The record says whether there are clocks and an opening rule. Used on
// one thread.
#pragma once

#include "core/play/draw_offer.hpp"
#include "core/play/places.hpp"
#include "core/play/seat.hpp"
#include "core/play/thinker.hpp"
#include "core/play/turn_timer.hpp"
#include "core/players/thought.hpp"
#include "core/records/game_tree.hpp"
#include "core/tasks/signal.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace cinque {

enum class TableEvent : std::uint8_t {
    started, // Another game is on the table.
    moved,   // A seat played a move or made a choice, whether or not the tree had it.
    ended,   // By resignation, time or agreement, as the tree's outcome says.
    undone,
    redone,
    browsed, // Another node is on the board, but no move was taken back.
    changed, // Anything else: the seats, a pause, a fault, the hint.
};

// What the tree does not hold of the turn at its current node.
struct TurnSoFar {
    Milliseconds time{0};          // What a person has used of their clock.
    bool is_before_choice = false; // The line has a choice here, which Redo would make.
    bool is_result_undone = false; // The line may end in a five, but the game goes on.
};

class Table {
public:
    // The tree must outlive the table. Whoever replaces it then calls start(), and whoever moves to
    // another of its nodes does so through browse(). Hints come from `adviser`.
    Table(GameTree& tree, Executor& executor, PlayerFactory factory, PlayerChoice adviser);

    [[nodiscard]] Subscription listen(std::function<void(TableEvent)> listener) {
        return events_.listen(std::move(listener));
    }

    [[nodiscard]] const GameTree& tree() const { return tree_; }
    [[nodiscard]] const Game& game() const { return tree_.game(); }
    [[nodiscard]] const Place& place() const { return places_[at_]; }
    // The way here, which ends with place().
    [[nodiscard]] std::span<const Place> places() const { return {places_.data(), at_ + 1}; }
    [[nodiscard]] TurnSoFar turn_so_far() const;
    // By the colours that they hold at this place.
    [[nodiscard]] const Seats& seats() const { return seats_; }
    // Of the seat that has the turn. In Swap2's opening it need not be the next stone's colour.
    [[nodiscard]] Stone side_to_act() const { return seats_.starting_side(place().starting_side); }
    [[nodiscard]] const Seat& seat_to_move() const { return seats_.of(side_to_act()); }
    // What a person may choose now. While there is a choice, no stone can be played.
    [[nodiscard]] std::span<const Swap2Choice> choices() const;
    [[nodiscard]] std::uint64_t seed() const { return seed_; }

    // As it stands this instant. Nothing in a game without clocks. Its running is no event.
    [[nodiscard]] std::optional<Clock> clock(Stone side) const;
    [[nodiscard]] bool is_clock_running() const { return timer_.is_running(); }
    // Whether a person is playing against the clock, which begins with the first thing they do.
    [[nodiscard]] bool is_against_the_clock() const;
    // Such a game is paused: the board must be hidden, and nobody can move.
    [[nodiscard]] bool is_on_break() const { return pause_ == Pause::board_hidden; }
    // Whether the game has ended and Undo has not taken that back, wherever the table stands.
    [[nodiscard]] bool has_result() const;
    // A serious game is under way: there is no help, and no going back.
    [[nodiscard]] bool is_serious() const;

    // While paused, no computer starts to think.
    [[nodiscard]] bool is_paused() const { return pause_ != Pause::none; }
    [[nodiscard]] std::optional<Instant> thinking_since() const { return thinking_since_; }
    // Why the computer to move has not moved.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    [[nodiscard]] std::optional<Point> hint() const { return hint_; }
    // Always between two computers, and against a person if asked for. Otherwise the next three are
    // empty.
    [[nodiscard]] bool shows_thinking() const;
    // The best line so far of the computer that is thinking. A change is no event.
    [[nodiscard]] std::optional<Report> live_report() const;
    // Of this side's last move on the board.
    [[nodiscard]] std::optional<Thought> last_thought(Stone side) const;
    // One for each move of the game's line, empty where nothing is known.
    [[nodiscard]] std::vector<Thought> thoughts() const;
    // On this side's last move, if whoever has its seat now played it, whether or not it is shown.
    [[nodiscard]] std::optional<Report> last_report(Stone side) const;
    [[nodiscard]] bool is_playable() const { return tree_.is_playable(); }
    [[nodiscard]] bool awaits_human() const;
    [[nodiscard]] bool can_undo() const { return undo_target().has_value(); }
    [[nodiscard]] bool can_redo() const { return !is_locked() && at_ + 1 < places_.size(); }
    [[nodiscard]] bool can_hint() const;

    // A game against the clock starts on a break.
    void start(Seats seats, std::uint64_t seed, bool paused = false,
               std::optional<TurnSoFar> turn = {});
    // The game goes on. With `reload`, players that stay are made anew too.
    void change_seats(Seats seats, bool reload = false);
    // The least time from one move to a computer's next. It is off the clock.
    void set_pace(Milliseconds pace) { pace_ = pace; }
    void set_thinking_wanted(bool wanted) { is_thinking_wanted_ = wanted; }
    // After the end of a serious game, Undo only looks back.
    void set_serious(bool serious) { serious_ = serious; }

    // A person's move or choice. Each throws an Error that says why it cannot be made.
    void play(Point point);
    void choose(Swap2Choice choice);
    void resign(Stone side);
    // By the person to move. A computer answers for itself; another person has agreed already.
    DrawAnswer offer_draw();
    // Against the computer these two go to the person's previous and next turn. The clocks follow.
    void undo();
    void redo();
    // These show another node of the tree. A computer to move there waits, and so does the clock.
    void browse(const std::function<void(GameTree&)>& go);
    void go_to(std::size_t cursor);
    void go_by(int moves);

    void pause();
    // Also asks again after a fault.
    void resume();
    // One turn of the computer's, and then a pause.
    void step();
    void move_now();
    void request_hint();

private:
    enum class Pause : std::uint8_t { none, computers_wait, board_hidden };

    [[nodiscard]] bool is_locked() const { return is_on_break() || is_serious(); }
    // The strongest pause that suits the game as it is.
    [[nodiscard]] Pause full_pause() const;
    [[nodiscard]] bool is_persons_turn(const Place& at) const;
    [[nodiscard]] std::optional<std::size_t> undo_target() const;
    [[nodiscard]] bool awaits_computer() const;
    [[nodiscard]] std::optional<NodeId> last_move_of(Stone side) const;
    [[nodiscard]] const Thought* thought_of(Stone side) const;
    void take_seats(Seats seats, bool reload);
    void find_place(bool before_choice);
    void go_to_place(std::size_t index);
    void check_turn() const;
    void add_stone(Point point, Milliseconds time);
    void add_choice(Swap2Choice choice, Milliseconds time);
    void end_with(Outcome outcome);
    void interrupt();
    void go_on(TableEvent event);

    // In table_computer.cpp.
    void think(Milliseconds min_delay);
    [[nodiscard]] std::optional<Milliseconds> accept_answer(const Fault* fault);
    void take_move(const Answer& answer);
    void take_decision(const OpeningAnswer& answer);

    // In table_clocks.cpp.
    void start_clock();
    [[nodiscard]] Milliseconds take_time_used();
    void record_time(const Place& from, Milliseconds time);
    // These two return whether they have taken the turn in hand.
    bool recover_from(Milliseconds standstill);
    bool end_if_out_of_time();

    GameTree& tree_;
    Executor& executor_;
    PlayerFactory factory_;
    Signal<TableEvent> events_;
    Seats seats_;
    std::vector<Place> places_; // Of the tree's line.
    std::size_t at_ = 0;
    std::uint64_t seed_ = 0;
    Milliseconds pace_{0};
    Pause pause_ = Pause::none;
    bool is_result_undone_ = false;
    bool serious_ = false;
    std::optional<TimeControl> time_control_;
    std::map<NodeId, Milliseconds> time_used_; // By a person at a place, before the timer started.
    TurnTimer timer_;
    bool has_stood_still_ = false; // While the computer was thinking.
    std::optional<Instant> thinking_since_;
    std::optional<Fault> fault_;
    std::optional<Point> hint_;
    bool is_thinking_wanted_ = false;
    std::optional<Report> live_report_;
    std::map<NodeId, Thought> thoughts_; // By the node that the move led to.
    std::map<Stone, Thinker> thinkers_;  // By the side that they started on.
    Thinker adviser_;
};

} // namespace cinque
