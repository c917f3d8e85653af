#include "core/analysis/chance_words.hpp"

#include "core/judge/value_words.hpp"

#include <string>

namespace cinque {
namespace {

Message worth_of(const Report& report) {
    if (report.proven != 0) {
        return report.proven > 0 ? message("wins in {0}", report.proven)
                                 : message("loses in {0}", -std::int64_t{report.proven});
    }
    return report.win_probability ? message("about {0}%", candidate_from(report).value.percent())
                                  : message("score {0}", report.score);
}

} // namespace

Message badge_of(const Report& report) {
    if (report.proven != 0) {
        return report.proven > 0 ? message("W{0}", report.proven)
                                 : message("L{0}", -std::int64_t{report.proven});
    }
    if (!report.win_probability) {
        return {};
    }
    // One digit alone would read as a rank, or as the number of a move.
    const std::string digits = std::to_string(candidate_from(report).value.percent());
    return verbatim(digits.size() == 1 ? digits + '%' : digits);
}

Message badge_of(Value value) {
    return badge_of(Report{.win_probability = value.chance, .proven = value.proven});
}

Message describe_line(const Report& report) {
    std::string rest;
    for (std::size_t index = 1; index < report.line.size(); ++index) {
        rest += (rest.empty() ? "" : " ") + to_string(report.line[index]);
    }
    if (!rest.empty()) {
        return message("{0}: {1}, then {2}", report.line.front(), worth_of(report), rest);
    }
    return badge_of(report).empty() && report.score == 0
               ? verbatim(to_string(report.line.front()))
               : message("{0}: {1}", report.line.front(), worth_of(report));
}

Message describe_best_line(const Report& report, Stone side) {
    if (badge_of(report).empty()) {
        return message("It would play {0}.", report.line.front());
    }
    return describe_value(candidate_from(report).value, side);
}

} // namespace cinque
