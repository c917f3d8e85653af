#include "core/analysis/analysis_keeper.hpp"

#include "core/review/saved_evaluation.hpp"
#include "core/review/saved_review.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <map>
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

int version_in(std::string_view saved) {
    return parse_integer<int>(trim(saved.substr(0, saved.find(',')))).value_or(0);
}

// Throws an Error if it cannot be read.
std::optional<Evaluation> saved_analysis(const Record& record, NodeId node,
                                         const Position& position) {
    const std::optional<std::string> text = record.property(node, analysis_property);
    if (!text) {
        return std::nullopt;
    }
    if (version_in(*text) > saved_analysis_version) {
        throw Error(message("A later version of Cinque saved this move's evaluation."));
    }
    const bool has_version = version_in(*text) == saved_analysis_version;
    return parse_evaluation(has_version ? text->substr(text->find(',') + 1) : "", position);
}

// Whether an evaluation adds enough to the saved one to be worth a write.
bool is_worth_keeping(const Evaluation& known, const Record& record, NodeId node,
                      const Position& position) {
    std::optional<Evaluation> saved;
    try {
        saved = saved_analysis(record, node, position);
    } catch (const Error&) {
        return version_in(record.property(node, analysis_property).value_or("")) <=
               saved_analysis_version;
    }
    const auto is_new = [&](const Candidate& move) {
        const Candidate* old = saved->find(move.move());
        return move.value.proven != 0 && (old == nullptr || old->value != move.value);
    };
    return !saved || known.nodes / 2 > saved->nodes || known.value.proven != saved->value.proven ||
           known.moves.size() > saved->moves.size() || std::ranges::any_of(known.moves, is_new) ||
           (known.best() != nullptr && known.best()->move() != saved->best()->move());
}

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
    take_news();
    place_ = std::move(next);
    problem_ = {};
    if (place_) {
        recall(*place_);
    }
}

void AnalysisKeeper::recall(const Place& place) {
    const Record& record = session_.tree().record();
    // So that one which cannot be read does not cost the other.
    for (const auto read : {saved_analysis, reviewed_evaluation}) {
        try {
            if (const std::optional<Evaluation> saved = read(record, place.node, place.position)) {
                judge_->restore(place.position, *saved);
            }
        } catch (const Error& error) {
            problem_ = error.reason();
        }
    }
}

void AnalysisKeeper::take_news() {
    if (place_ && std::ranges::find(due_, *place_) == due_.end()) {
        due_.push_back(*place_);
        if (due_.size() == 1) {
            delay_.start(time_before_keeping, [this] { keep(); });
        }
    }
}

void AnalysisKeeper::keep() {
    std::map<NodeId, std::string> texts;
    for (const auto& [game_id, node, position] : std::exchange(due_, {})) {
        const std::optional<Evaluation> known = judge_->known(position);
        if (game_id == session_.current().id && known && !known->is_over &&
            is_worth_keeping(*known, session_.tree().record(), node, position)) {
            texts[node] =
                std::to_string(saved_analysis_version) + ',' + format_evaluation(*known, position);
        }
    }
    if (!texts.empty()) {
        session_.keep_in_record([&texts](Record& record) {
            for (const auto& [node, text] : texts) {
                record.set_property(node, analysis_property, text);
            }
        });
    }
}

} // namespace cinque
