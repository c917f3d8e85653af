// Two seats that take turns on a GameTree: whose turn it is, Undo and Redo, Pause, and the hint.
// Used on one thread.
#pragma once

#include "core/play/seat.hpp"
#include "core/play/thinker.hpp"
#include "core/players/thought.hpp"
#include "core/records/game_tree.hpp"
#include "core/tasks/signal.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace cinque {

enum class TableEvent : std::uint8_t {
    started,  // Another game is on the table.
    moved,    // A seat played a move, whether or not the tree had it.
    resigned, // The tree's outcome says who.
    undone,
    redone,
    browsed, // Another node is on the board, but no move was taken back.
    changed, // Anything else: the seats, a pause, a fault, the hint.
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
    [[nodiscard]] const Seats& seats() const { return seats_; }
    [[nodiscard]] const Seat& seat_to_move() const { return seats_.of(game().to_move()); }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    // While paused, no computer starts to think.
    [[nodiscard]] bool is_paused() const { return paused_; }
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
    [[nodiscard]] bool is_playable() const { return tree_.is_playable(); }
    [[nodiscard]] bool awaits_human() const { return is_playable() && seat_to_move().is_human(); }
    [[nodiscard]] bool can_undo() const { return undo_target().has_value(); }

    void start(Seats seats, std::uint64_t seed, bool paused = false);
    // The game goes on. With `reload`, players that stay are made anew too.
    void change_seats(Seats seats, bool reload = false);
    // The least time from one move to a computer's next.
    void set_pace(Milliseconds pace) { pace_ = pace; }
    // From the computer's next move on, its reports are kept even against a person.
    void set_thinking_wanted(bool wanted) { is_thinking_wanted_ = wanted; }

    // A person's move. Throws an Error that says why it cannot be played.
    void play(Point point);
    void resign(Stone side);
    // Against the computer these two go to the person's previous and next turn.
    void undo();
    void redo();
    // These show another node of the tree. A computer to move there waits.
    void browse(const std::function<void(GameTree&)>& go);
    void go_to(std::size_t cursor);
    void go_by(int moves);

    void pause();
    // Also asks again after a fault.
    void resume();
    // One move of the computer's, and then a pause.
    void step();
    void move_now();
    void request_hint();

private:
    [[nodiscard]] std::optional<std::size_t> undo_target() const;
    [[nodiscard]] bool awaits_computer() const;
    void take_seats(Seats seats, bool reload);
    void interrupt();
    void go_on(TableEvent event);
    void think(Milliseconds min_delay);
    void take(const Answer& answer);

    GameTree& tree_;
    Executor& executor_;
    PlayerFactory factory_;
    Signal<TableEvent> events_;
    Seats seats_;
    std::uint64_t seed_ = 0;
    Milliseconds pace_{0};
    bool paused_ = false;
    std::optional<Instant> thinking_since_;
    std::optional<Fault> fault_;
    std::optional<Point> hint_;
    bool is_thinking_wanted_ = false;
    std::optional<Report> live_report_;
    std::map<NodeId, Thought> thoughts_; // By the node that the move led to.
    std::map<Stone, Thinker> thinkers_;
    Thinker adviser_;
};

} // namespace cinque
