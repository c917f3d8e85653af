#include "core/coach/attempt.hpp"

#include "core/coach/threat_words.hpp"
#include "core/judge/mistake.hpp"
#include "core/judge/threat_solver.hpp"

#include <cinque/tactics/threat_board.hpp>

#include <iterator>

namespace cinque {
namespace {

// For a move that the usual search leaves in doubt. It takes about a second.
constexpr SearchEffort second_look{.nodes = 1'000'000};
// With a smaller chance, a longer search all but never finds a win.
constexpr double chance_worth_second_look = 0.3;

Position position_after_line(Position position, const std::vector<Point>& line) {
    for (const Point point : line) {
        position.play(point);
    }
    return position;
}

std::vector<Point> replies_in(const std::vector<Point>& line) {
    return {line.begin() + 1, line.end()};
}

class Examination {
public:
    Examination(Judge& judge, const Challenge& challenge, Point move, const StopSignal* stop)
        : judge_(judge), challenge_(challenge), position_(challenge.position), move_(move),
          stop_(stop) {}

    Attempt of_win() {
        const std::vector<Point>& solution = challenge_.solution;
        if (is_solution() && solution.size() > 1) {
            return {Success::yes, explain_move(position_, move_), replies_in(solution)};
        }
        Candidate tried = evaluate({});
        if (tried.value.proven == 0 && tried.value.chance >= chance_worth_second_look) {
            tried = evaluate(second_look);
        }
        const PointSet fives = ThreatBoard(position_.board()).five_points(position_.to_move());
        if (tried.value.is_win() && tried.line.size() > 1) {
            return {Success::yes, praise_win(tried, fives), replies_in(tried.line)};
        }
        Attempt wrong = tried.value.is_loss() ? refute(tried) : doubt_win(tried);
        if (!fives.empty()) {
            wrong.sentence = message("You passed over a five: {0} wins at once.", fives.front());
        }
        return wrong;
    }

    Attempt of_defence() {
        if (is_solution()) {
            return {Success::yes, explain_move(position_, move_)};
        }
        Candidate tried = evaluate({});
        if (tried.value.proven == 0) {
            tried = evaluate(second_look);
        }
        if (tried.value.is_loss()) {
            return refute(tried);
        }
        return tried.value.chance < hopeless_chance
                   ? Attempt{Success::not_proven,
                             message("{0} does not seem to hold for long.", move_)}
                   : Attempt{Success::yes, message("{0} seems to hold too.", move_)};
    }

    Attempt of_improvement() {
        if (is_solution()) {
            return {Success::yes, explain_move(position_, move_)};
        }
        if (move_ == challenge_.played) {
            // The review has judged it, and a deeper search could contradict the list.
            Candidate played = evaluate({.nodes = 1});
            played.value = challenge_.played_value;
            return refute(played);
        }
        const Evaluation before = judge_.evaluate(position_, {}, stop_);
        const Candidate tried = evaluate({});
        if (!mends_mistake(before, challenge_.played_value, tried.value)) {
            return refute(tried);
        }
        return {Success::yes, tried.value.is_win() ? plural_message("{1} wins in {0} move.",
                                                                    "{1} wins in {0} moves.",
                                                                    tried.value.proven, move_)
                                                   : message("{0} is good too.", move_)};
    }

private:
    [[nodiscard]] bool is_solution() const {
        return !challenge_.solution.empty() && move_ == challenge_.solution.front();
    }

    Candidate evaluate(const SearchEffort& effort) {
        return judge_.evaluate_move(position_, move_, effort, stop_);
    }

    [[nodiscard]] Message praise_win(const Candidate& tried, const PointSet& fives) const {
        if (!fives.empty()) {
            return message("{0} still wins, but you passed over a five at {1}.", move_,
                           fives.front());
        }
        const bool is_slower = is_whole_win(position_, challenge_.solution) &&
                               2 * tried.value.proven - 1 > std::ssize(challenge_.solution);
        return is_slower ? message("{0} wins too, but there is a quicker way.", move_)
                         : explain_move(position_, move_);
    }

    // An estimate alone never makes a move wrong: the attack must be proven to be over too.
    [[nodiscard]] Attempt doubt_win(const Candidate& tried) const {
        if (tried.line.size() < 2) {
            return {Success::no, message("{0} does not win.", move_)}; // It filled the board.
        }
        if (tried.value.chance > chance_that_may_win) {
            return {Success::not_proven,
                    message("{0} is strong and may win too, but there is a surer way.", move_)};
        }
        const Point reply = tried.line[1];
        const Position after = position_after_line(position_, {move_, reply});
        if (!final_evaluation(after) &&
            solve(after, {.nodes = SearchEffort().nodes, .shorten = false}).verdict !=
                Verdict::none) {
            return {Success::not_proven,
                    message("{0} does not seem to win. There is a surer way.", move_)};
        }
        return {Success::no,
                message("After {0}, {1} answers at {2}, and you have no win by threats left.",
                        move_, opponent(position_.to_move()), reply),
                {reply}};
    }

    Attempt refute(const Candidate& tried) {
        const Stone other = opponent(position_.to_move());
        if (tried.value.is_loss()) {
            return {
                Success::no,
                plural_message("After {1}, {2} wins in {0} move.",
                               "After {1}, {2} wins in {0} moves.", -tried.value.proven, move_,
                               other),
                judge_
                    .winning_line(position_after_line(position_, {move_}), usual_line_nodes, stop_)
                    .moves};
        }
        if (tried.line.size() < 2) {
            return {Success::no, message("{0} does not win.", move_)};
        }
        const Point reply = tried.line[1];
        return {Success::no,
                message("After {0}, {1} answers at {2}, and your chance is about {3}%.", move_,
                        other, reply, tried.value.percent()),
                {reply}};
    }

    Judge& judge_;
    const Challenge& challenge_;
    const Position& position_;
    Point move_;
    const StopSignal* stop_;
};

} // namespace

Attempt judge_attempt(Judge& judge, const Challenge& challenge, Point move,
                      const StopSignal* stop) {
    if (challenge.position.board().wins(move, challenge.position.to_move())) {
        return {Success::yes, message("{0} makes five and wins.", move)};
    }
    Examination examination(judge, challenge, move, stop);
    switch (challenge.goal) {
    case Goal::win:
        return examination.of_win();
    case Goal::hold:
        return examination.of_defence();
    case Goal::improve:
        break;
    }
    return examination.of_improvement();
}

bool is_whole_win(const Position& position, const std::vector<Point>& line) {
    return line.size() % 2 == 1 &&
           position_after_line(position, line).board().wins(line.back(), position.to_move());
}

std::vector<Point> full_solution(Judge& judge, const Challenge& challenge, const StopSignal* stop) {
    std::vector<Point> line = challenge.solution;
    if (challenge.goal == Goal::win && !is_whole_win(challenge.position, line)) {
        const std::vector<Point> rest =
            judge
                .winning_line(position_after_line(challenge.position, line), 4 * second_look.nodes,
                              stop)
                .moves;
        line.insert(line.end(), rest.begin(), rest.end());
    }
    return line;
}

} // namespace cinque
