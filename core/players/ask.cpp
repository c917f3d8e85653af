#include "core/players/ask.hpp"

#include "core/game/notation.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

Answer refereed_move(Answer answer, const PlayerInfo& info, const Request& request) {
    const Point* const point = std::get_if<Point>(&answer);
    if (point == nullptr) {
        return answer;
    }
    if (info.heeds_excluded && std::ranges::count(request.excluded, *point) > 0) {
        return Fault{FaultKind::illegal_move,
                     message("{0} chose {1}, which the request excluded.", info.name, *point)};
    }
    if (std::optional<Fault> fault = check_point(info.name, request.position.board(), *point)) {
        return std::move(*fault);
    }
    return answer;
}

} // namespace

std::optional<Fault> check_point(const std::string& name, const Board& board, Point point) {
    if (!board.contains(point)) {
        return Fault{FaultKind::illegal_move, message("{0} chose a point off the board.", name)};
    }
    if (!board.is_free(point)) {
        return Fault{FaultKind::illegal_move,
                     message("{0} chose {1}, which is already taken.", name, point)};
    }
    return std::nullopt;
}

std::optional<Fault> check_time(const Player& player, const Limits& limits, Milliseconds taken) {
    const std::optional<Milliseconds> allowed = time_allowed(limits);
    if (!allowed || taken <= *allowed + player.time_margin()) {
        return std::nullopt;
    }
    return Fault{FaultKind::time, message("{0} took {1} ms for a move, but had {2} ms.",
                                          player.info().name, taken.count(), allowed->count())};
}

std::optional<Fault> make_ready(Player& player, const Request& request, const Watch& watch) {
    const Position& position = request.position;
    const std::optional<Fault> fault =
        check_support(player.info(), position.size(), position.rule());
    return fault ? fault : player.prepare(request, watch);
}

Reply ask(Player& player, const Request& request, const Watch& watch) {
    const Position& position = request.position;
    if (std::optional<Fault> fault =
            check_support(player.info(), position.size(), position.rule())) {
        return {std::move(*fault)};
    }
    return timed_reply<Reply>(player, request, watch, [&] {
        return refereed_move(player.answer(request, watch), player.info(), request);
    });
}

std::vector<Point> usable_exclusions(const Board& board, const std::vector<Point>& excluded) {
    if (excluded.empty()) {
        return {};
    }
    std::vector<Point> points = board.free_points();
    if (std::erase_if(points,
                      [&](Point point) { return std::ranges::count(excluded, point) == 0; }) == 0) {
        throw Error(message("Every free point is excluded."));
    }
    return points;
}

std::optional<Milliseconds> time_allowed(const Limits& limits) {
    if (limits.move_time && limits.time_left) {
        return std::min(*limits.move_time, *limits.time_left);
    }
    return limits.move_time ? limits.move_time : limits.time_left;
}

std::optional<Fault> check_support(const PlayerInfo& info, int size, Rule rule) {
    if (!info.plays(size)) {
        return Fault{FaultKind::unsupported,
                     message("{0} does not play on a {1}×{1} board.", info.name, size)};
    }
    if (!info.plays(rule)) {
        return Fault{FaultKind::unsupported,
                     message("{0} does not play the rule \"{1}\".", info.name, rule_name(rule))};
    }
    return std::nullopt;
}

} // namespace cinque
