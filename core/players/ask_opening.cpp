#include "core/players/ask_opening.hpp"

#include "core/openings/book.hpp"
#include "core/players/ask.hpp"

#include <utility>

namespace cinque {
namespace {

// Nothing if the rule has no decision of so many points here.
std::optional<OpeningDecision> decision_with(const std::vector<Point>& points,
                                             const Position& position) {
    const Swap2 opening = Swap2::at_decision(position.board().stone_count());
    if (opening.can_place()) {
        return std::cmp_equal(points.size(), opening.stones_due())
                   ? std::optional(OpeningDecision{std::nullopt, points})
                   : std::nullopt;
    }
    // Black, White and two more stones are offered in that order, and take 0, 1 and 2 points.
    return points.size() < opening.choices().size()
               ? std::optional(OpeningDecision{opening.choices()[points.size()], points})
               : std::nullopt;
}

std::variant<OpeningDecision, Fault> refereed(const Swap2Answer& answer, const std::string& name,
                                              Position position) {
    if (const auto* const fault = std::get_if<Fault>(&answer)) {
        return *fault;
    }
    const auto& points = std::get<std::vector<Point>>(answer);
    std::optional<OpeningDecision> decision = decision_with(points, position);
    if (!decision) {
        return wrong_point_count(name, points.size(), position);
    }
    for (const Point point : points) {
        if (std::optional<Fault> fault = check_point(name, position.board(), point)) {
            return std::move(*fault);
        }
        position.play(point);
    }
    return std::move(*decision);
}

// Above 0 if the report favours the side to move, by the surest figure that it has.
double lead_in(const Report& report) {
    if (report.proven != 0) {
        return report.proven;
    }
    return report.win_probability ? *report.win_probability - 0.5 : report.score;
}

OpeningReply choice_by_reports(Player& player, const Request& request, const Watch& watch) {
    double whites_lead = 0;
    const auto follow = [&](const Report& report) {
        if (report.rank == 1) {
            whites_lead = lead_in(report);
        }
        if (watch.report) {
            watch.report(report);
        }
    };
    const Reply reply = ask(player, request, {watch.stop, follow});
    if (reply.fault() != nullptr) {
        return {*reply.fault(), reply.elapsed};
    }
    return {whites_lead > 0 ? OpeningDecision{Swap2Choice::take_white, {reply.point()}}
                            : OpeningDecision{Swap2Choice::take_black, {}},
            reply.elapsed, whites_lead == 0 ? Decider::by_default : Decider::reports};
}

} // namespace

OpeningReply ask_opening(Player& player, const Request& request, const Watch& watch) {
    const Position& position = request.position;
    if (std::optional<Fault> fault =
            check_support(player.info(), position.size(), position.rule())) {
        return {std::move(*fault)};
    }
    if (player.decides_swap2(request, watch)) {
        return timed_reply<OpeningReply>(player, request, watch, [&] {
            return refereed(player.answer_swap2(request, watch), player.info().name, position);
        });
    }
    if (position.stones().empty()) {
        const auto stones = static_cast<std::size_t>(Swap2().stones_due());
        return {OpeningDecision{std::nullopt, fair_opening(position.size(), request.seed, stones)},
                {},
                Decider::book};
    }
    return choice_by_reports(player, request, watch);
}

Fault wrong_point_count(const std::string& name, std::size_t count, const Position& position) {
    return {
        FaultKind::illegal_move,
        message("{0} broke the rule of Swap2. Stones on the board: {1}. Points in its answer: {2}.",
                name, position.stones().size(), count)};
}

} // namespace cinque
