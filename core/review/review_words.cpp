#include "core/review/review_words.hpp"

#include "core/coach/threat_words.hpp"
#include "core/game/notation.hpp"
#include "core/judge/threat_solver.hpp"
#include "core/review/choice_words.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <optional>

namespace cinque {
namespace {

bool is_small_slip(const Advice& advice) {
    const double best = advice.best.value.chance;
    const double played = advice.played.value.chance;
    return best - played < large_drop && played > best / 3;
}

// In these functions, `is_own` says whether the move's player is "you".
Message name_ignored_threat(const Threat& threat, bool is_own) {
    const Stone other = threat.stone;
    const Point from = threat.stones.front();
    const Point to = threat.stones.back();
    if (threat.kind == ThreatKind::open_three) {
        return is_own ? message("You missed {0}'s open three, {1} to {2}.", other, from, to)
                      : message("{3} missed {0}'s open three, {1} to {2}.", other, from, to,
                                opponent(other));
    }
    return is_own ? message("You missed {0}'s four, {1} to {2}.", other, from, to)
                  : message("{3} missed {0}'s four, {1} to {2}.", other, from, to, opponent(other));
}

Message name_missed_five(const Advice& advice, bool is_own) {
    return is_own ? message("You could have made five at {0}.", advice.best.move())
                  : message("{0} could have made five at {1}.", advice.side, advice.best.move());
}

// How the opponent wins after a move that is proven to lose.
Message describe_refutation(Position position, const Candidate& played) {
    const Point move = played.move();
    const int moves = -played.value.proven;
    position.play(move);
    const Stone winner = position.to_move();
    if (played.line.size() < 2) {
        return plural_message("After {1}, {2} can force a win within {0} move.",
                              "After {1}, {2} can force a win within {0} moves.", moves, move,
                              winner);
    }
    const Point reply = played.line[1];
    Board board = position.board();
    if (moves == 1) {
        return message("After {0}, {1} makes five at {2}.", move, winner, reply);
    }
    if (board.wins(reply, opponent(winner))) {
        return plural_message(
            "The four at {1} does not help: {2} blocks it and wins within {0} move.",
            "The four at {1} does not help: {2} blocks it and wins within {0} moves.", moves, move,
            winner);
    }
    const std::optional<ForkKind> fork = fork_at(board, reply, winner);
    if (fork == ForkKind::double_four) {
        return message("After {0}, {1} wins with a double four at {2}.", move, winner, reply);
    }
    if (moves == 2) {
        return message("After {0}, {1} wins with an open four at {2}.", move, winner, reply);
    }
    if (fork) {
        return fork == ForkKind::four_three
                   ? message("After {0}, {1} wins with a four-three at {2}.", move, winner, reply)
                   : message("After {0}, {1} wins with a double three at {2}.", move, winner,
                             reply);
    }
    const Solution fours = solve(position, {.forcing = Forcing::fours, .nodes = 5'000});
    if (fours.verdict == Verdict::win && fours.line.front() == reply) {
        return message("After {0}, {1} wins with a run of fours, starting at {2}.", move, winner,
                       reply);
    }
    return plural_message("After {1}, {2} can force a win within {0} move, starting at {3}.",
                          "After {1}, {2} can force a win within {0} moves, starting at {3}.",
                          moves, move, winner, reply);
}

int distance_to_edge(Point point, int size) {
    return std::min({point.x, point.y, size - 1 - point.x, size - 1 - point.y});
}

// For a better move that makes and stops no threat. Follows a sentence that names it.
Message give_quiet_reason(const Position& position, const Advice& advice, bool is_own) {
    constexpr int cramped = 2;
    const Point better = advice.best.move();
    const int room = distance_to_edge(advice.played.move(), position.size());
    if (room < cramped && distance_to_edge(better, position.size()) >= room + cramped) {
        return message("Near the edge there is little room to make five.");
    }
    if (is_in_opponents_way(position, better)) {
        return message("It gets in {0}'s way.", opponent(advice.side));
    }
    return is_own ? message("It gives your own stones more to build on.")
                  : message("It gives {0} more to build on.", advice.side);
}

Message name_first_move_of_win(const Position& position, Point move) {
    return name_pattern(position, move)
        .value_or(message("It starts with the quiet move {0}.", move));
}

Message describe_harm(const Position& position, const Candidate& played, bool is_own) {
    if (played.value.is_loss()) {
        return describe_refutation(position, played);
    }
    const int percent = played.value.percent();
    return is_own ? message("After {0}, your chance is about {1}%.", played.move(), percent)
                  : message("After {0}, {2}'s chance is about {1}%.", played.move(), percent,
                            position.to_move());
}

// For any mistake whose better move is proven to win.
std::vector<Message> explain_missed_win(const Position& position, const Advice& advice,
                                        bool is_own) {
    const int moves = advice.best.value.proven;
    const Point better = advice.best.move();
    std::vector<Message> sentences;
    if (moves == 1) {
        sentences = {name_missed_five(advice, is_own)};
    } else {
        sentences = {is_own ? plural_message("You had a forced win within {0} move.",
                                             "You had a forced win within {0} moves.", moves)
                            : plural_message("{1} had a forced win within {0} move.",
                                             "{1} had a forced win within {0} moves.", moves,
                                             advice.side),
                     name_first_move_of_win(position, better)};
    }
    sentences.push_back(describe_harm(position, advice.played, is_own));
    return sentences;
}

std::vector<Message> explain_allowed_win(const Position& position, const Advice& advice,
                                         bool is_own) {
    const Point better = advice.best.move();
    const std::optional<Threat> threat = ignored_threat(position, advice.played.move());
    std::vector sentences{threat ? name_ignored_threat(*threat, is_own)
                                 : describe_refutation(position, advice.played)};
    if (threat && blocks_threat(position, better, *threat)) {
        sentences.push_back(is_own ? message("Block it at {0}.", better)
                                   : message("{0} blocks it.", better));
        return sentences;
    }
    const int percent = advice.best.value.percent();
    sentences.push_back(
        is_own
            ? message("With {0}, your chance would be about {1}%.", better, percent)
            : message("With {0}, {2}'s chance would be about {1}%.", better, percent, advice.side));
    sentences.push_back(
        name_pattern(position, better).value_or(give_quiet_reason(position, advice, is_own)));
    return sentences;
}

std::vector<Message> explain_lost_chance(const Position& position, const Advice& advice,
                                         bool is_own) {
    const Point move = advice.played.move();
    const int from = advice.best.value.percent();
    const int to = advice.played.value.percent();
    const Message fall =
        is_own ? message("Your chance fell from about {0}% to {1}%.", from, to)
               : message("{2}'s chance fell from about {0}% to {1}%.", from, to, advice.side);
    const std::optional<Message> pattern = name_pattern(position, advice.best.move());
    return {is_small_slip(advice)
                ? message("The game slipped away in small steps, and {0} looks like the costliest.",
                          move)
                : message("{0} looks like a mistake.", move),
            fall,
            pattern ? message("There was a better move.")
                    : message("{0} was better.", advice.best.move()),
            pattern.value_or(give_quiet_reason(position, advice, is_own))};
}

std::vector<Message> explain_ignored_threat(const Position& position, const Advice& advice,
                                            bool is_own) {
    std::vector<Message> sentences;
    if (const std::optional<Threat> threat = ignored_threat(position, advice.played.move())) {
        sentences.push_back(name_ignored_threat(*threat, is_own));
    }
    sentences.push_back(advice.best.value.is_loss()
                            ? message("The game was lost by then anyway.")
                            : message("The game looked lost by then anyway."));
    return sentences;
}

Message praise_defence(const Advice& advice, bool is_own) {
    const Point move = advice.played.move();
    return is_own ? message("Well defended: every move but {0} loses.", move)
                  : message("{0} defended well: every move but {1} loses.", advice.side, move);
}

// To the move's player, or to somebody who watched.
std::vector<Message> explain_in_full(const Position& position, const Advice& advice, bool is_own) {
    const Point move = advice.played.move();
    switch (advice.kind) {
    case AdviceKind::missed_win:
    case AdviceKind::lost_chance:
        return advice.best.value.is_win() ? explain_missed_win(position, advice, is_own)
                                          : explain_lost_chance(position, advice, is_own);
    case AdviceKind::allowed_win:
        return explain_allowed_win(position, advice, is_own);
    case AdviceKind::ignored_threat:
        return explain_ignored_threat(position, advice, is_own);
    case AdviceKind::missed_five:
        return {name_missed_five(advice, is_own)};
    case AdviceKind::only_move:
        break;
    case AdviceKind::long_win:
        return {is_own ? message("Well played: you found a long forced win, and saw it through.")
                       : message("{0} found a long forced win, and saw it through.", advice.side),
                name_first_move_of_win(position, move)};
    }
    std::vector sentences{praise_defence(advice, is_own)};
    if (std::optional<Message> pattern = name_pattern(position, move)) {
        sentences.push_back(std::move(*pattern));
    }
    return sentences;
}

Message explain_opponents_move(const Advice& advice) {
    const Point move = advice.played.move();
    const Stone side = advice.side;
    switch (advice.kind) {
    case AdviceKind::missed_win:
        return plural_message(
            "You were lucky: {1} had a forced win within {0} move, at {2}.",
            "You were lucky: {1} had a forced win within {0} moves, starting at {2}.",
            advice.best.value.proven, side, advice.best.move());
    case AdviceKind::allowed_win:
        return plural_message(
            "{1} went wrong with {2}, and gave you a forced win within {0} move.",
            "{1} went wrong with {2}, and gave you a forced win within {0} moves.",
            -advice.played.value.proven, side, move);
    case AdviceKind::lost_chance:
        if (advice.best.value.is_win()) {
            return message("{0} had a forced win with {1}, but played {2}.", side,
                           advice.best.move(), move);
        }
        return message(
            "{3}'s move {0} seems to have helped you: your chance rose from about {1}% to {2}%.",
            move, 100 - advice.best.value.percent(), 100 - advice.played.value.percent(), side);
    case AdviceKind::ignored_threat:
        return message("{0} did not block your threat.", side);
    case AdviceKind::missed_five:
        return name_missed_five(advice, false);
    case AdviceKind::only_move:
        return praise_defence(advice, false);
    case AdviceKind::long_win:
        break;
    }
    return message("With {0}, {1} began a forced win that nothing could stop.", move, side);
}

Message describe_review_result(const GameReview& review, Student student) {
    const Result result = review.subject().result();
    const Stone side = winner(result);
    if (side == Stone::none) {
        return result == Result::draw ? message("The game was a draw.")
                                      : message("The game is not finished.");
    }
    if (plays_only(student, side)) {
        return message("You won.");
    }
    const std::string& name = review.subject().winner_name;
    return name.empty() ? message("{0} won.", side) : message("{0} won, as {1}.", name, side);
}

// Nothing for a game that was played out.
std::optional<Message> describe_early_end(const GameToReview& subject, Student student) {
    const Stone side = winner(subject.result());
    if (side == Stone::none) {
        return std::nullopt;
    }
    const bool is_own = plays_only(student, opponent(side));
    if (subject.stated_ending == Ending::resignation) {
        return is_own ? message("You resigned.") : message("{0} resigned.", opponent(side));
    }
    if (subject.stated_ending == Ending::time) {
        return is_own ? message("Your time ran out.")
                      : message("{0} ran out of time.", opponent(side));
    }
    return std::nullopt;
}

Message describe_turn(const Advice& turn, std::size_t number, Student student) {
    const Point move = turn.played.move();
    const bool is_own = plays_only(student, turn.side);
    if (turn.best.value.is_win() && !turn.is_proven()) {
        return is_own ? message("The game seems to have turned at move {0}: you had a forced win, "
                                "but played {1}.",
                                number, move)
                      : message("The game seems to have turned at move {0}: {2} had a forced win, "
                                "but played {1}.",
                                number, move, turn.side);
    }
    if (turn.best.value.is_win()) {
        return is_own
                   ? message("The game turned at move {0}, where you missed a forced win.", number)
                   : message("The game turned at move {0}, where {1} missed a forced win.", number,
                             turn.side);
    }
    if (turn.kind == AdviceKind::allowed_win) {
        return plays_only(student, opponent(turn.side))
                   ? message("The game turned at move {0}: {1} gave you a forced win.", number,
                             move)
                   : message("The game turned at move {0}: {1} gave {2} a forced win.", number,
                             move, opponent(turn.side));
    }
    const int from = turn.best.value.percent();
    const int to = turn.played.value.percent();
    if (plays_only(student, opponent(turn.side))) {
        return message(
            "The game seems to have turned at move {0}: your chance rose from about {1}% to {2}%.",
            number, 100 - from, 100 - to);
    }
    return is_own ? message("The game seems to have turned at move {0}: your chance fell from "
                            "about {1}% to {2}%.",
                            number, from, to)
                  : message("The game seems to have turned at move {0}: {3}'s chance fell from "
                            "about {1}% to {2}%.",
                            number, from, to, turn.side);
}

} // namespace

std::vector<Message> summarise(const GameReview& review, Student student) {
    if (!review.game().is_judged()) {
        return {message("Games of other rules are not reviewed.")};
    }
    std::vector sentences{describe_review_result(review, student)};
    if (std::optional<Message> ending = describe_early_end(review.subject(), student)) {
        sentences.push_back(std::move(*ending));
    }
    if (review.subject().follows_proof) {
        sentences.push_back(
            message("Every defence loses to Perfect's proof, so no move is to blame."));
        return sentences;
    }
    const auto mistakes = std::ranges::count_if(review.advice(), &Advice::is_mistake);
    const ChoiceAdvice* const choice = review.losing_choice();
    if (choice != nullptr) {
        sentences.push_back(describe_wrong_choice(*choice, student));
    }
    const Advice* const turn = review.decisive();
    if (choice != nullptr && turn == nullptr) {
        return sentences;
    }
    if (turn != nullptr) {
        sentences.push_back(describe_turn(*turn, review.number_of(*turn), student));
    } else if (review.was_lost_from_opening()) {
        const Stone loser = opponent(winner(review.subject().result()));
        sentences.push_back(
            review.choices().empty()
                ? message("The opening that was given left {0} almost no chance.", loser)
                : message("The first stones left {0} almost no chance.", loser));
    } else if (!review.choices().empty() && review.choices().back().is_lopsided() &&
               mistakes == 0) {
        sentences.push_back(message("The first stones were far better for {0}.",
                                    review.choices().back().better_colour()));
    } else if (mistakes > 0) {
        sentences.push_back(plural_message("{0} move is worth another look.",
                                           "{0} moves are worth another look.", mistakes));
    } else if (review.covers_every_move() &&
               std::ranges::none_of(review.choices(), &ChoiceAdvice::is_mistake)) {
        sentences.push_back(message("Neither side seems to have made a real mistake."));
    }
    return sentences;
}

Message title_of(const GameReview& review, const Advice& advice) {
    if (&advice == review.decisive()) {
        return message("Turning point");
    }
    switch (advice.kind) {
    case AdviceKind::missed_win:
        return advice.is_proven() ? message("Missed win") : message("Likely missed win");
    case AdviceKind::allowed_win:
        return message("Losing move");
    case AdviceKind::lost_chance:
        return message("Likely mistake");
    case AdviceKind::ignored_threat:
        return message("Missed threat");
    case AdviceKind::missed_five:
        return message("Missed five");
    case AdviceKind::only_move:
        return message("Only defence");
    case AdviceKind::long_win:
        break;
    }
    return message("Winning attack");
}

std::vector<Message> explain_advice(const GameReview& review, const Advice& advice,
                                    Student student) {
    if (plays_only(student, opponent(advice.side))) {
        return {explain_opponents_move(advice)};
    }
    return explain_in_full(review.position(advice.index), advice, plays(student, advice.side));
}

Message explain_harm(const GameReview& review, const Advice& mistake) {
    return describe_harm(review.position(mistake.index), mistake.played, true);
}

Message caption_of_line(const Advice& advice) {
    const Candidate& move = advice.shows_best_line() ? advice.best : advice.played;
    if (move.value.proven == 0) {
        return message("This is how play might go on after {0}. Step back to follow it.",
                       move.move());
    }
    return message("This is how {0} wins after {1}. Step back to follow it.",
                   move.value.is_win() ? advice.side : opponent(advice.side), move.move());
}

Message ask_for_better(const Advice& mistake) {
    const Point move = mistake.played.move();
    if (mistake.best.value.is_win()) {
        return message("{0} played {1}, but had a forced win. Find it.", mistake.side, move);
    }
    return mistake.kind == AdviceKind::allowed_win
               ? message("{0} played {1}, which loses. Find a move that holds.", mistake.side, move)
               : message("{0} played {1}. Find a better move.", mistake.side, move);
}

Message describe_sequence(std::span<const Point> line) {
    return message("Winning sequence: {0}", join(point_names(line), " "));
}

std::string render_paragraph(std::span<const Message> sentences, const Wording& wording) {
    std::vector<std::string> texts;
    texts.reserve(sentences.size());
    for (const Message& sentence : sentences) {
        texts.push_back(render(sentence, wording));
    }
    return join(texts, " ");
}

} // namespace cinque
