#include "core/analysis/chance_words.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace cinque {
namespace {

long percent_of(double chance) {
    return std::clamp(std::lround(chance * 100), 1L, 99L);
}

Message worth_of(const Report& report) {
    if (report.proven != 0) {
        return report.proven > 0 ? message("wins in {0}", report.proven)
                                 : message("loses in {0}", -std::int64_t{report.proven});
    }
    return report.win_probability ? message("about {0}%", percent_of(*report.win_probability))
                                  : message("score {0}", report.score);
}

} // namespace

Message badge_of(const Report& report) {
    if (report.proven != 0) {
        return report.proven > 0 ? message("W{0}", report.proven)
                                 : message("L{0}", -std::int64_t{report.proven});
    }
    return report.win_probability ? verbatim(std::to_string(percent_of(*report.win_probability)))
                                  : Message();
}

Message describe_line(const Report& report) {
    constexpr std::size_t most_moves = 5;
    std::string rest;
    for (std::size_t index = 1; index < std::min(report.line.size(), most_moves); ++index) {
        rest += (rest.empty() ? "" : " ") + to_string(report.line[index]);
    }
    if (!rest.empty()) {
        return message("{0}: {1}, then {2}", report.line.front(), worth_of(report), rest);
    }
    return badge_of(report).empty() && report.score == 0
               ? verbatim(to_string(report.line.front()))
               : message("{0}: {1}", report.line.front(), worth_of(report));
}

Message describe_outlook(const Outlook& outlook) {
    if (outlook.proven != 0) {
        return message("{0} wins in {1}.",
                       outlook.proven > 0 ? outlook.side : opponent(outlook.side),
                       std::abs(std::int64_t{outlook.proven}));
    }
    const long percent = percent_of(outlook.chance);
    const long blacks = outlook.side == Stone::black ? percent : 100 - percent;
    return message("Estimate: {0} {1}%, {2} {3}%.", Stone::black, blacks, Stone::white,
                   100 - blacks);
}

Message describe_best_line(const Report& report, Stone side) {
    if (badge_of(report).empty()) {
        return message("It would play {0}.", report.line.front());
    }
    return describe_outlook({side, report.win_probability.value_or(0), report.proven});
}

Message describe_drop(const Outlook& before, Point played, const Outlook& after) {
    return message("Estimate: {0} lowers the chance of {1} from {2}% to {3}%.", played, before.side,
                   percent_of(before.chance), percent_of(after.chance_of(before.side)));
}

} // namespace cinque
