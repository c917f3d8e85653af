// One game and two seats: whose turn it is, Undo and Redo, Pause, and the hint. Used on one thread.
#pragma once

#include "core/game/game.hpp"
#include "core/play/executor.hpp"
#include "core/play/seat.hpp"
#include "core/play/thinker.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <vector>

namespace cinque {

enum class TableEvent : std::uint8_t {
    started, // Another game is on the table.
    moved,   // A new move was played.
    undone,
    redone,
    browsed, // The cursor moved, but no move was taken back.
    changed, // Anything else: the seats, a pause, a fault, the hint.
};

class Table {
public:
    static constexpr std::size_t every_cursor = std::numeric_limits<std::size_t>::max();

    // Hints come from `adviser`.
    Table(Executor& executor, PlayerFactory factory, PlayerChoice adviser);

    void listen(std::function<void(TableEvent)> listener);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Seats& seats() const { return seats_; }
    [[nodiscard]] const Seat& seat_to_move() const { return seats_.of(game_.to_move()); }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    // While paused, no computer starts to think.
    [[nodiscard]] bool is_paused() const { return paused_; }
    [[nodiscard]] std::optional<Instant> thinking_since() const { return thinking_since_; }
    // Why the computer to move has not moved.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    [[nodiscard]] std::optional<Point> hint() const { return hint_; }
    // Whether anybody may move at the cursor.
    [[nodiscard]] bool is_playable() const;
    [[nodiscard]] bool awaits_human() const;
    [[nodiscard]] bool can_undo() const { return undo_target().has_value(); }

    void start(Game game, Seats seats, std::uint64_t seed, bool paused = false);
    // The game goes on. With `reload`, players that stay are made anew too.
    void change_seats(Seats seats, bool reload = false);
    // The least time from one move to a computer's next.
    void set_pace(Milliseconds pace) { pace_ = pace; }

    // Allows moves only from the cursors below this, for a game that our rules cannot judge.
    void limit_play(std::size_t playable_cursors) { playable_cursors_ = playable_cursors; }

    // A person's move. Throws an Error that says why it cannot be played.
    void play(Point point);
    // Against the computer these two go to the person's previous and next turn.
    void undo();
    void redo();
    // Looks at another move, or at another line of the same game. A computer to move there waits.
    void go_to(std::size_t cursor);
    void go_by(int moves);
    void follow(Game line);
    // Gives the game other moves after its cursor, and tells no listener.
    void replace_continuation(Game line);
    void forget_redo_moves() { game_.forget_redo_moves(); }

    void pause();
    // Also asks again after a fault.
    void resume();
    // One move of the computer's, and then a pause.
    void step();
    void move_now();
    void request_hint();

private:
    [[nodiscard]] std::optional<std::size_t> undo_target() const;
    void seat(Stone side, const Seat& next, bool reload);
    void interrupt();
    void go_on(TableEvent event);
    void think(Milliseconds min_delay);
    void take(const Answer& answer);
    void announce(TableEvent event);

    Executor& executor_;
    PlayerFactory factory_;
    std::vector<std::function<void(TableEvent)>> listeners_;
    Game game_;
    Seats seats_;
    std::uint64_t seed_ = 0;
    Milliseconds pace_{0};
    std::size_t playable_cursors_ = every_cursor;
    bool paused_ = false;
    std::optional<Instant> thinking_since_;
    std::optional<Fault> fault_;
    std::optional<Point> hint_;
    std::map<Stone, Thinker> thinkers_;
    Thinker adviser_;
};

} // namespace cinque
