#include "core/coach/review_comments.hpp"

#include "core/text/strings.hpp"

#include <string>
#include <vector>

namespace cinque {

void add_review(Record& record, const Line& line, const Review& review, const Wording& wording) {
    for (const TurningPoint& point : review.turning_points) {
        const NodeId played = line.nodes.at(point.index + 1);
        const std::string text =
            render(point.sentence, wording) + '\n' + render(describe_sequence(point.win), wording);
        if (std::string comment = record.comment(played); comment.find(text) == std::string::npos) {
            comment += comment.empty() ? "" : "\n\n";
            record.set_comment(played, comment + text);
        }
        // An allowed win stays in the comment: as moves, it could lengthen the game itself.
        const std::vector<Point> variation =
            point.mistake == Mistake::missed_win ? point.win.line : std::vector{point.better};
        NodeId node = line.nodes.at(point.index);
        Stone stone = point.played.stone;
        for (const Point move : variation) {
            node = record.play(node, {move, stone});
            stone = opponent(stone);
        }
    }
}

Message describe_sequence(const Solution& win) {
    std::vector<std::string> points;
    points.reserve(win.line.size());
    for (const Point point : win.line) {
        points.push_back(to_string(point));
    }
    return message("Winning sequence: {0}", join(points, " "));
}

} // namespace cinque
