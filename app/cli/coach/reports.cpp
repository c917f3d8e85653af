#include "app/cli/coach/reports.hpp"

#include "core/game/notation.hpp"
#include "core/judge/threat_solver.hpp"
#include "core/review/choice_words.hpp"
#include "core/review/review_words.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace cinque::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr int coach_json_version = 1;

const char* verdict_id(Verdict verdict) {
    if (verdict == Verdict::win) {
        return "win";
    }
    return verdict == Verdict::none ? "none" : "unknown";
}

Message verdict_sentence(const Solution& solution, Stone attacker, Forcing forcing) {
    if (solution.verdict == Verdict::unknown) {
        return message("A win for {0} is not proven. The search reached its limit: see --nodes.",
                       attacker);
    }
    if (solution.verdict == Verdict::none) {
        return forcing == Forcing::fours ? message("{0} has no win by fours.", attacker)
                                         : message("{0} has no win by threats.", attacker);
    }
    return solution.shortest
               ? plural_message("{1} wins in {0} move.", "{1} wins in {0} moves.", solution.moves,
                                attacker)
               : plural_message("{1} wins in at most {0} move.", "{1} wins in at most {0} moves.",
                                solution.moves, attacker);
}

const char* advice_id(AdviceKind kind) {
    constexpr std::array ids{"missed_win",  "allowed_win", "lost_chance", "ignored_threat",
                             "missed_five", "only_move",   "long_win"};
    return ids.at(static_cast<std::size_t>(kind));
}

OrderedJson advice_json(const GameReview& review, const Advice& advice, Student student) {
    OrderedJson json{{"move", review.number_of(advice)},
                     {"side", side_id(advice.side)},
                     {"played", to_string(advice.played.move())},
                     {"kind", advice_id(advice.kind)}};
    if (advice.is_mistake()) {
        json["better"] = to_string(advice.best.move());
        json["proven"] = advice.is_proven();
    }
    json["sentence"] = render_paragraph(explain_advice(review, advice, student));
    return json;
}

OrderedJson choice_json(const ChoiceAdvice& choice, Student student) {
    constexpr std::array grades{"mistake", "fair", "good"};
    return {
        {"stones", choice.made.after_stones},
        {"by", choice.made.by == Role::opener ? "opener" : "responder"},
        {"choice", choice_id(choice.made.choice)},
        {"side", choice.side == Stone::none ? OrderedJson() : OrderedJson(side_id(choice.side))},
        {"grade", grades.at(static_cast<std::size_t>(choice.grade))},
        {"better",
         choice.is_mistake() ? OrderedJson(side_id(choice.better_colour())) : OrderedJson()},
        {"proven", choice.is_proven()},
        {"sentence", render_paragraph(explain_choice(choice, student))}};
}

// A turning point's `proven`: that the side with the win has none by threats after the better
// move, or has none left after the move played and its answer.
bool is_win_by_threats_gone(const GameReview& review, const Advice& mistake) {
    const bool is_missed = mistake.kind == AdviceKind::missed_win;
    if (is_missed && (mistake.played.value.is_loss() || mistake.played.line.size() < 2)) {
        return mistake.played.value.is_loss();
    }
    Game game(review.position(mistake.index));
    game.play(is_missed ? mistake.played.move() : mistake.best.move());
    if (is_missed) {
        game.play(mistake.played.line[1]);
    }
    return game.is_over() || solve(game.position(), {.nodes = 20'000}).verdict == Verdict::none;
}

OrderedJson turning_point_json(const GameReview& review, const Advice& mistake, OrderedJson json) {
    json["proven"] = is_win_by_threats_gone(review, mistake);
    const int proven = mistake.kind == AdviceKind::missed_win ? mistake.best.value.proven
                                                              : -mistake.played.value.proven;
    json["wins_in"] = proven;
    json["line"] = point_names(mistake.winning_line());
    return json;
}

OrderedJson evaluation_json(const Evaluation& evaluation, std::size_t moves) {
    const Candidate* best = evaluation.best();
    return {{"moves", moves},
            {"side", side_id(evaluation.side)},
            {"win_permille", std::lround(evaluation.value.chance * 1000)},
            {"proven", evaluation.value.proven},
            {"best", best != nullptr ? OrderedJson(to_string(best->move())) : OrderedJson()}};
}

} // namespace

std::string solution_text(const Solution& solution, Stone attacker, Forcing forcing) {
    const std::string verdict = render(verdict_sentence(solution, attacker, forcing)) + '\n';
    return solution.line.empty() ? verdict
                                 : verdict + render(describe_sequence(solution.line)) + '\n';
}

std::string solution_json(const Solution& solution, Stone attacker) {
    const OrderedJson json{{"version", coach_json_version},
                           {"win", solution.verdict == Verdict::win},
                           {"verdict", verdict_id(solution.verdict)},
                           {"side", side_id(attacker)},
                           {"moves", solution.moves},
                           {"shortest", solution.shortest},
                           {"line", point_names(solution.line)},
                           {"nodes", solution.nodes}};
    return json.dump(2) + '\n';
}

std::string review_text(std::span<const GameReview> stretches, Student student) {
    std::string text = render_paragraph(summarise(stretches.back(), student)) + '\n';
    for (const GameReview& review : stretches) {
        for (const ChoiceAdvice& choice : review.choices()) {
            text += render(message("After {0} stones: {1}", choice.made.after_stones,
                                   render_paragraph(explain_choice(choice, student))));
            text += '\n';
        }
        for (const Advice& advice : review.advice()) {
            text += render(message("Move {0}, {1} at {2}: {3}", review.number_of(advice),
                                   advice.side, advice.played.move(),
                                   render_paragraph(explain_advice(review, advice, student))));
            text += '\n';
            if (!advice.winning_line().empty()) {
                text += "  " + render(describe_sequence(advice.winning_line())) + '\n';
            }
        }
    }
    return text;
}

std::string review_json(std::span<const GameReview> stretches, Student student) {
    OrderedJson json{{"version", coach_json_version},
                     {"moves", 0},
                     {"summary", render_paragraph(summarise(stretches.back(), student))},
                     {"decisive_move", nullptr}};
    for (const char* list :
         {"mistakes", "remarks", "choices", "turning_points", "not_proven", "evaluations"}) {
        json[list] = OrderedJson::array();
    }
    std::size_t moves = 0;
    for (const GameReview& review : stretches) {
        for (const ChoiceAdvice& choice : review.choices()) {
            json["choices"].push_back(choice_json(choice, student));
        }
        for (const Advice& advice : review.advice()) {
            const OrderedJson entry = advice_json(review, advice, student);
            json[advice.is_mistake() ? "mistakes" : "remarks"].push_back(entry);
            if (advice.has_forced_win()) {
                json["turning_points"].push_back(turning_point_json(review, advice, entry));
            }
        }
        if (const Advice* decisive = review.decisive()) {
            json["decisive_move"] = review.number_of(*decisive);
        }
        for (std::size_t cursor = 0; cursor < review.evaluations().size(); ++cursor) {
            if (const std::optional<Evaluation>& evaluation = review.evaluations()[cursor]) {
                json["evaluations"].push_back(evaluation_json(*evaluation, moves + cursor));
            } else if (cursor > 0) {
                json["not_proven"].push_back(moves + cursor);
            }
        }
        moves += review.game().moves().size();
    }
    json["moves"] = moves;
    return json.dump(2) + '\n';
}

} // namespace cinque::cli
