#include "core/analysis/analysis_keeper.hpp"

#include "core/review/saved_evaluation.hpp"
#include "core/review/saved_review.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <string_view>
#include <utility>

namespace cinque {
namespace {

// The format's version, a comma and the evaluation. A review's are kept apart, since its advice
// must go on following from them.
constexpr std::string_view analysis_property = "CQAN";
constexpr int saved_analysis_version = 1;
// Each change to the record is autosaved.
constexpr Milliseconds time_before_keeping{400};

} // namespace

AnalysisKeeper::AnalysisKeeper(Executor& executor, Session& session, std::shared_ptr<Judge> judge)
    : session_(session), judge_(std::move(judge)), delay_(executor) {}

AnalysisKeeper::Place AnalysisKeeper::sessions_place() const {
    return {session_.current().id, session_.tree().node(), session_.tree().game().position()};
}

void AnalysisKeeper::follow(const std::optional<Position>& position) {
    std::optional<Place> next = sessions_place();
    if (next->position != position) {
        next.reset();
    }
    if (next == place_) {
        return;
    }
    place_ = std::move(next);
    problem_ = {};
    is_from_later_version_ = false;
    is_due_ = false;
    delay_.cancel();
    try {
        if (place_) {
            recall(*place_);
        }
    } catch (const Error& error) {
        problem_ = error.reason();
    }
}

void AnalysisKeeper::recall(const Place& place) {
    const Record& record = session_.tree().record();
    const auto restore = [&](const std::optional<Evaluation>& saved) {
        if (saved) {
            judge_->restore(place.position, *saved);
        }
    };
    if (const std::optional<std::string> text = record.property(place.node, analysis_property)) {
        const std::size_t comma = text->find(',');
        const int version =
            parse_integer<int>(trim(std::string_view(*text).substr(0, comma))).value_or(0);
        is_from_later_version_ = version > saved_analysis_version;
        if (is_from_later_version_) {
            throw Error(message("A later version of Cinque saved this move's evaluation."));
        }
        restore(parse_evaluation(version == saved_analysis_version ? text->substr(comma + 1) : "",
                                 place.position));
    }
    restore(reviewed_evaluation(record, place.node, place.position));
}

void AnalysisKeeper::take_news() {
    if (!std::exchange(is_due_, true)) {
        delay_.start(time_before_keeping, [this] { keep(); });
    }
}

void AnalysisKeeper::keep() {
    is_due_ = false;
    if (!place_ || place_ != sessions_place() || is_from_later_version_) {
        return;
    }
    const std::optional<Evaluation> known = judge_->known(place_->position);
    if (!known || known->is_over) {
        return;
    }
    const std::string text =
        std::to_string(saved_analysis_version) + ',' + format_evaluation(*known, place_->position);
    if (session_.tree().record().property(place_->node, analysis_property) != text) {
        session_.keep_in_record(
            [&](Record& record) { record.set_property(place_->node, analysis_property, text); });
    }
}

} // namespace cinque
