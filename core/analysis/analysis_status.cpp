#include "core/analysis/analysis_status.hpp"

#include "core/analysis/chance_words.hpp"
#include "core/game/notation.hpp"
#include "core/play/status.hpp"
#include "core/text/strings.hpp"

#include <string>

namespace cinque {
namespace {

// More points than these are counted instead of named.
constexpr std::size_t most_named_points = 4;

std::string list_points(const std::vector<Point>& points) {
    return join(point_names(points), ", ");
}

Message name_excluded(const std::vector<Point>& points) {
    return points.size() <= most_named_points
               ? message("Excluded: {0}.", list_points(points))
               : plural_message("Excluded: {0} point.", "Excluded: {0} points.", points.size());
}

Message name_defences(const DefenceMap& map) {
    std::vector<Point> points;
    points.reserve(map.holding.size());
    for (const Candidate& move : map.holding) {
        points.push_back(move.move());
    }
    if (!map.unchecked.empty()) {
        return plural_message("Checking {0} point…", "Checking {0} points…", map.unchecked.size());
    }
    if (points.empty()) {
        return message("No point holds.");
    }
    if (const Candidate& best = map.holding.front(); best.value.is_win()) {
        return message("{1} holds, and wins for {0}.", map.side, best.move());
    }
    if (points.size() == 1) {
        return message("Only {0} seems to hold.", points.front());
    }
    return points.size() <= most_named_points
               ? message("{0} seem to hold.", list_points(points))
               : plural_message("{0} point seems to hold.", "{0} points seem to hold.",
                                points.size());
}

} // namespace

Message reason_to_rest(const Game& shown, bool forbids_help, const Table& game) {
    if (game.is_serious()) {
        return message("The analysis rests until the serious game is over.");
    }
    if (shown.is_over()) {
        return message("The game is over. Step back to analyse it.");
    }
    if (!shown.is_judged()) {
        return message("Games of other rules are not analysed.");
    }
    if (forbids_help) {
        return message("The analysis rests while you look for the move.");
    }
    // It would take cores from a player that is on the clock.
    if (game.thinking_since() && game.seat_to_move().has_clock()) {
        return message("The analysis rests while {0} thinks.",
                       seat_name(game.seats(), game.side_to_act()));
    }
    return {};
}

std::vector<Message> verdict_of(const Analyst& analyst) {
    if (analyst.fault()) {
        return {analyst.fault()->reason};
    }
    if (analyst.lines().empty()) {
        const Message name = player_name(analyst.player());
        return {analyst.is_finished() ? message("{0} offers no other move.", name)
                                      : message("{0} is thinking…", name)};
    }
    const Report& best = analyst.lines().front();
    std::vector sentences{describe_best_line(best, analyst.position()->to_move())};
    if (!analyst.excluded().empty()) {
        sentences.insert(sentences.begin(), name_excluded(analyst.excluded()));
    }
    if (best.proven == 0 && best.depth > 0) {
        sentences.push_back(message("Depth {0}.", best.depth));
    }
    return sentences;
}

std::vector<Message> describe_defences(const DefenceMap& map) {
    std::vector sentences{message("{0} threatens to win in {1}.", opponent(map.side), map.threat),
                          name_defences(map)};
    if (map.usual_loss && map.unchecked.empty()) {
        sentences.push_back(message("Unmarked points lose in {0}.", -map.usual_loss->proven));
    }
    return sentences;
}

} // namespace cinque
