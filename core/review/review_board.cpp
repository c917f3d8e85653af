#include "core/review/review_board.hpp"

#include "core/judge/value_words.hpp"
#include "core/review/choice_words.hpp"
#include "core/review/review_words.hpp"
#include "core/review/reviewer.hpp"
#include "core/review/saved_review.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <iterator>
#include <thread>
#include <utility>

namespace cinque {
namespace {

constexpr std::int64_t deeper_factor = 5;
constexpr std::int64_t most_review_nodes = 25'000'000;
constexpr unsigned most_review_threads = 8;

std::size_t moved_cursor(const Game& game, int moves) {
    const auto cursor = static_cast<std::int64_t>(game.cursor()) + moves;
    return static_cast<std::size_t>(std::max<std::int64_t>(cursor, 0));
}

} // namespace

ReviewBoard::ReviewBoard(Executor& executor, std::shared_ptr<Judge> judge, Listeners listeners)
    : judge_(std::move(judge)), listeners_(std::move(listeners)),
      reviewing_(executor,
                 [this](const Message& reason) {
                     problem_ = reason;
                     listeners_.changed();
                 }),
      trying_(executor, [this](const Message& reason) {
          line_caption_ = reason;
          listeners_.changed();
      }) {}

void ReviewBoard::start(Record record, NodeId node, Student student) {
    reviewing_.cancel();
    trying_.cancel();
    record_ = std::move(record);
    node_ = node;
    student_ = student;
    const RecordLine line = record_.line(node_);
    game_ = line.game;
    side_line_.reset();
    has_moved_ = false;
    is_on_choice_ = false;
    nodes_ = ReviewOptions().nodes;
    problem_ = {};

    std::optional<GameReview> saved;
    try {
        saved = read_saved_review(record_, line);
    } catch (const Error& error) {
        problem_ = error.reason();
    }
    is_complete_ = saved.has_value();
    review_ = saved ? std::move(*saved) : GameReview(game_to_review(record_, line), {});
    if (is_complete_) {
        for (std::size_t cursor = 0; cursor < review_.evaluations().size(); ++cursor) {
            judge_->restore(review_.position(cursor), review_.evaluations()[cursor].value());
        }
        nodes_ = std::clamp(nodes_behind(review_), nodes_, most_review_nodes);
        show_turning_point();
    } else {
        search();
    }
    listeners_.changed();
}

void ReviewBoard::look_deeper() {
    if (can_look_deeper()) {
        nodes_ *= is_complete_ ? deeper_factor : 1;
        problem_ = {};
        search();
        listeners_.changed();
    }
}

bool ReviewBoard::can_look_deeper() const {
    return !is_running() && (!is_complete_ || nodes_ < most_review_nodes);
}

void ReviewBoard::stop() {
    reviewing_.cancel();
    if (trying_.is_running()) {
        trying_.cancel();
        side_line_.reset();
    }
    listeners_.changed();
}

void ReviewBoard::search() {
    is_complete_ = false;
    progress_ = 0;
    const auto threads =
        static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, most_review_threads));
    reviewing_.run(
        [this, judge = judge_, subject = review_.subject(), nodes = nodes_,
         threads](const StopSignal& stop, const Post& post) {
            const auto progress = [this, &post](const GameReview& so_far, double share) {
                post([this, so_far, share] {
                    review_ = so_far;
                    progress_ = share;
                    listeners_.changed();
                });
            };
            return review_game(*judge, subject, {nodes, threads, &stop, progress});
        },
        [this](GameReview whole) {
            review_ = std::move(whole);
            is_complete_ = true;
            show_turning_point();
            listeners_.completed();
            listeners_.changed();
        });
}

void ReviewBoard::show_turning_point() {
    if (const Advice* turn = review_.decisive(); turn != nullptr && !has_moved_) {
        game_.go_to(turn->index);
        is_on_choice_ = false;
    } else if (const ChoiceAdvice* choice = review_.losing_choice();
               choice != nullptr && !has_moved_) {
        game_.go_to(choice->made.after_stones);
        is_on_choice_ = true;
    }
}

std::vector<Message> ReviewBoard::summary() const {
    std::vector<Message> sentences;
    if (!problem_.empty()) {
        sentences.push_back(problem_);
    }
    if (is_complete_) {
        std::ranges::copy(summarise(review_, student_), std::back_inserter(sentences));
    } else if (is_running()) {
        sentences.push_back(message("Going through the game. These results may still change."));
    } else if (problem_.empty()) {
        sentences.push_back(message("The review was stopped early, so take it as a first guess."));
    }
    return sentences;
}

std::vector<Advice> ReviewBoard::students_mistakes() const {
    std::vector<Advice> mistakes;
    std::ranges::copy_if(
        review_.advice(), std::back_inserter(mistakes), [this](const Advice& each) {
            return each.is_mistake() && (student_ == Student::nobody || plays(student_, each.side));
        });
    return mistakes;
}

Record ReviewBoard::reviewed_record(const Wording& wording) const {
    Record record = record_;
    save_review(record, record_.line(node_), review_, student_, wording);
    return record;
}

bool ReviewBoard::add_review_to(Record& record, const Wording& wording) const {
    if (node_ >= record.node_count()) {
        return false;
    }
    const RecordLine line = record.line(node_);
    if (line.game.start() != game_.start() || line.game.moves() != game_.moves()) {
        return false;
    }
    save_review(record, line, review_, student_, wording);
    return true;
}

const Advice* ReviewBoard::selection() const {
    return is_on_choice_ ? nullptr : review_.advice_on(cursor());
}

const ChoiceAdvice* ReviewBoard::selected_choice() const {
    const auto found = std::ranges::find(review_.choices(), cursor(), [](const ChoiceAdvice& each) {
        return each.made.after_stones;
    });
    return selection() == nullptr && found != review_.choices().end() ? &*found : nullptr;
}

std::optional<Point> ReviewBoard::suggestion() const {
    if (!side_line_ || !tried_ || tried_->best() == nullptr || tried_->best()->value.is_loss()) {
        return std::nullopt;
    }
    return tried_->best()->move();
}

std::vector<Message> ReviewBoard::status() const {
    if (side_line_) {
        std::vector sentences{line_caption_};
        if (tried_) {
            sentences.push_back(describe_evaluation(*tried_));
        }
        if (const std::optional<Point> move = suggestion()) {
            sentences.push_back(message("{0} looks best for {1}.", *move, side_line_->to_move()));
        }
        return sentences;
    }
    if (const Advice* advice = selection()) {
        return explain_advice(review_, *advice, student_);
    }
    if (const ChoiceAdvice* choice = selected_choice()) {
        return explain_choice(*choice, student_);
    }
    std::vector sentences{message("Move {0} of {1}.", cursor(), game_.moves().size())};
    if (const std::optional<Evaluation>& evaluation = review_.evaluations()[cursor()]) {
        sentences.push_back(describe_evaluation(*evaluation));
    }
    if (!game_.is_over()) {
        sentences.push_back(message("You can try a move on the board."));
    }
    return sentences;
}

void ReviewBoard::go_to(std::size_t cursor) {
    select(cursor, false);
}

void ReviewBoard::go_to(const ChoiceAdvice& choice) {
    select(choice.made.after_stones, true);
}

void ReviewBoard::select(std::size_t cursor, bool is_choice) {
    trying_.cancel();
    side_line_.reset();
    has_moved_ = true;
    is_on_choice_ = is_choice;
    game_.go_to(cursor);
    listeners_.changed();
}

void ReviewBoard::step(int moves) {
    if (!side_line_) {
        go_to(moved_cursor(game_, moves));
    } else if (moved_cursor(*side_line_, moves) == 0) {
        go_to(cursor());
    } else {
        side_line_->go_to(moved_cursor(*side_line_, moves));
        judge_side_line();
    }
}

void ReviewBoard::play(Point point) {
    if (game().can_redo() && game().moves()[game().cursor()] == point) {
        step(1);
        return;
    }
    Game line = side_line_.value_or(game_.is_over() ? game_ : Game(game_.position()));
    line.play(point);
    side_line_ = std::move(line);
    is_own_line_ = true;
    line_caption_ = message("You are trying your own moves.");
    judge_side_line();
}

void ReviewBoard::show_line() {
    const Advice* advice = selection();
    if (advice == nullptr) {
        return;
    }
    Game line(game_.position());
    for (const Point move : advice->telling_line()) {
        if (line.can_play(move)) {
            line.play(move);
        }
    }
    side_line_ = std::move(line);
    is_own_line_ = false;
    line_caption_ = caption_of_line(*advice);
    judge_side_line();
}

void ReviewBoard::judge_side_line() {
    has_moved_ = true;
    trying_.cancel();
    tried_.reset();
    if (side_line_ && is_own_line_) {
        trying_.run([judge = judge_, position = side_line_->position()](
                        const StopSignal& stop) { return judge->evaluate(position, {}, &stop); },
                    [this](Evaluation evaluation) {
                        tried_ = std::move(evaluation);
                        listeners_.changed();
                    });
    }
    listeners_.changed();
}

Challenge challenge_for(const GameReview& review, const Advice& mistake) {
    return {.position = review.position(mistake.index),
            .goal = Goal::improve,
            .solution = mistake.best.line,
            .played = mistake.played.move(),
            .played_value = mistake.played.value};
}

} // namespace cinque
