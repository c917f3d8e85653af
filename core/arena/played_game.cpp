#include "core/arena/played_game.hpp"

#include "core/arena/report/swap2_words.hpp"
#include "core/arena/report/thought_words.hpp"
#include "core/records/move_times.hpp"
#include "core/records/movers.hpp"
#include "core/records/swap2_record.hpp"

#include <span>
#include <string>

namespace cinque {
namespace {

// Writes a game's nodes, one after another.
class GameRecorder {
public:
    GameRecorder(Record& record, const PlayedGame& game) : record_(record), game_(game) {}

    void add_book_opening() {
        add_stones_up_to(game_.opening_length);
        if (stones_ > 0) {
            add_comment(render(message("The opening ends here.")));
        }
        set_opening_moves(record_, stones_);
    }

    void add_swap2_opening(const std::vector<Message>& words) {
        set_opening_rule(record_, OpeningRule::swap2);
        for (std::size_t index = 0; index < game_.swap2.size(); ++index) {
            const OpeningTurn& turn = game_.swap2[index];
            if (turn.choice) {
                node_ = add_choice(record_, node_, *turn.choice);
            }
            const Swap2 after = opening_after(std::span(game_.swap2).first(index + 1));
            add_stones_up_to(static_cast<std::size_t>(after.stones_placed()));
            add_comment(render(words[index]));
            if (turn.thought) {
                add_thought(*turn.thought);
            }
        }
    }

    void add_moves() {
        while (stones_ < game_.moves.size()) {
            const std::size_t index = stones_ - game_.opening_length;
            add_stones_up_to(stones_ + 1);
            if (index < game_.thoughts.size()) {
                add_thought(game_.thoughts[index]);
            }
        }
        if (game_.forfeit) {
            add_comment(render(game_.forfeit->reason));
        }
    }

private:
    void add_stones_up_to(std::size_t count) {
        for (; stones_ < count; ++stones_) {
            const Stone stone = stones_ % 2 == 0 ? Stone::black : Stone::white;
            node_ = record_.append(node_, Move{game_.moves[stones_], stone});
        }
    }

    void add_thought(const Thought& thought) {
        add_comment(thought_text(thought));
        if (has_clock_) {
            set_time_taken(record_, node_, std::chrono::floor<Milliseconds>(thought.time));
        }
    }

    void add_comment(const std::string& line) {
        std::string& comment = record_.annotate(node_).comment;
        comment.append(comment.empty() ? "" : "\n").append(line);
    }

    Record& record_;
    const PlayedGame& game_;
    bool has_clock_ = time_control(record_).has_value();
    NodeId node_ = root_node;
    std::size_t stones_ = 0;
};

} // namespace

Outcome PlayedGame::outcome() const {
    if (!forfeit) {
        return {result};
    }
    return {result, forfeit->kind == FaultKind::time ? Ending::time : Ending::forfeit};
}

Record record_of(const PlayedGame& game, const MatchTerms& terms, const Schedule& schedule) {
    const ScheduledGame scheduled = game.seats(schedule);
    Record record(terms.plan.size, terms.plan.rule);
    record.header.black = terms.entrants[scheduled.black].name;
    record.header.white = terms.entrants[scheduled.white].name;
    record.header.event = terms.title;
    record.header.stated_outcome = game.outcome();
    // A record has one time control, which time odds would belie.
    const Limits limits = terms.limits_of(scheduled.black);
    if (limits.time_left && limits == terms.limits_of(scheduled.white)) {
        set_time_control(record, {*limits.time_left, limits.increment});
    }

    record.reserve(game.moves.size() + game.swap2.size() + 1);
    GameRecorder recorder(record, game);
    if (terms.plan.is_swap2()) {
        recorder.add_swap2_opening(describe_turns(game.swap2, terms, schedule.game(game.number)));
    } else {
        recorder.add_book_opening();
    }
    recorder.add_moves();
    record.set_property(root_node, "RO", std::to_string(game.number));
    return record;
}

} // namespace cinque
