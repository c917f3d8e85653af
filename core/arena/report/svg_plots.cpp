#include "core/arena/report/svg_plots.hpp"

#include "core/arena/report/elo_axis.hpp"
#include "core/arena/report/findings.hpp"
#include "core/arena/report/html.hpp"
#include "core/arena/report/tables.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

constexpr double plot_width = 900;
constexpr double plot_right = plot_width - 30;

std::string svg_line(double x1, double y1, double x2, double y2, std::string_view kind) {
    return html::element("line", {{"x1", x1}, {"y1", y1}, {"x2", x2}, {"y2", y2}, {"class", kind}});
}

std::string svg_text(double x, double y, std::string_view anchor, std::string_view text) {
    return html::text_element("text", {{"x", x}, {"y", y}, {"text-anchor", anchor}}, text);
}

std::string svg_dot(double x, double y) {
    return html::element("circle", {{"cx", x}, {"cy", y}, {"r", 4}, {"class", "dot"}});
}

std::string svg_plot(double height, const std::string& label, const std::string& inner) {
    const std::string box =
        "0 0 " + format_decimal(plot_width, 0) + ' ' + format_decimal(height, 0);
    return html::element(
        "svg", {{"class", "plot"}, {"viewBox", box}, {"role", "img"}, {"aria-label", label}},
        inner);
}

} // namespace

std::string ratings_plot(const MatchResults& results, const Wording& wording) {
    constexpr double row_height = 22;
    std::vector<const Standing*> rated;
    double lowest = 0;
    double highest = 0;
    double left = 60; // The names end here.
    for (const std::size_t index : ranking_of(results)) {
        if (const Standing& player = results.standings[index]; player.rating) {
            rated.push_back(&player);
            lowest = std::min(lowest, player.rating->elo - player.rating->margin);
            highest = std::max(highest, player.rating->elo + player.rating->margin);
            left = std::clamp(20 + 8 * static_cast<double>(player.name.size()), left, 400.0);
        }
    }
    if (rated.empty()) {
        return {};
    }
    const EloAxis axis = axis_between(lowest, highest, 10);
    const auto x_of = [&](double elo) { return left + axis.share(elo) * (plot_right - left); };
    const double bottom = row_height * static_cast<double>(rated.size());
    std::string inner;
    for (int elo = axis.lowest; elo <= axis.highest; elo += axis.step) {
        inner += svg_line(x_of(elo), 0, x_of(elo), bottom, elo == 0 ? "zero" : "grid");
        inner += svg_text(x_of(elo), bottom + 14, "middle", format_elo(elo));
    }
    double y = row_height / 2;
    for (const Standing* player : rated) {
        const Rating rating = player->rating.value_or(Rating());
        inner += svg_text(left - 10, y, "end", player->name);
        inner += svg_line(x_of(rating.elo - rating.margin), y, x_of(rating.elo + rating.margin), y,
                          "interval");
        inner += svg_dot(x_of(rating.elo), y);
        y += row_height;
    }
    return svg_plot(bottom + 28, render(message("Ratings"), wording), inner);
}

std::string elo_curve_plot(const MatchResults& results, std::span<const EloPoint> points,
                           const Wording& wording) {
    constexpr double left = 60;
    constexpr double top = 12;
    constexpr double bottom = 290;
    if (points.empty()) {
        return {};
    }
    const EloAxis axis = axis_for(points, 6);
    const std::int64_t games = std::max<std::int64_t>(points.back().games, 10);
    const auto x_of = [&](std::int64_t game) {
        return left + (plot_right - left) * static_cast<double>(game) / static_cast<double>(games);
    };
    const auto y_of = [&](double elo) { return bottom - axis.share(elo) * (bottom - top); };
    std::string inner;
    for (int elo = axis.lowest; elo <= axis.highest; elo += axis.step) {
        inner += svg_line(left, y_of(elo), plot_right, y_of(elo), elo == 0 ? "zero" : "grid");
        inner += svg_text(left - 8, y_of(elo), "end", format_elo(elo));
    }
    inner += svg_text(left, bottom + 16, "start", render(message("Games"), wording));
    const int step = round_step(static_cast<double>(games) / 8);
    for (std::int64_t game = step; game <= games; game += step) {
        inner += svg_text(x_of(game), bottom + 16, "middle", std::to_string(game));
    }
    std::string upper;
    std::string lower;
    std::string line;
    for (const auto& [game, estimate] : points) {
        const auto corner = [&, x = x_of(game)](double elo) {
            return format_decimal(x, 1) + ',' + format_decimal(y_of(elo), 1) + ' ';
        };
        upper += corner(estimate.high.value_or(axis.highest));
        lower.insert(0, corner(estimate.low.value_or(axis.lowest)));
        line += corner(plotted_elo(estimate));
    }
    inner += html::element("polygon", {{"class", "band"}, {"points", upper + lower}});
    inner += html::element("polyline", {{"class", "curve"}, {"points", line}});
    inner += svg_dot(x_of(points.back().games), y_of(plotted_elo(points.back().estimate)));
    const auto stronger = [&](std::size_t player) {
        return render(message("{0} is stronger", results.standings[player].name), wording);
    };
    inner += svg_text(left + 8, top + 14, "start", "↑ " + stronger(0));
    inner += svg_text(left + 8, bottom - 14, "start", "↓ " + stronger(1));
    return svg_plot(bottom + 30, render(message("Plot of the Elo difference"), wording), inner);
}

} // namespace cinque
