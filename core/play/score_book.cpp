#include "core/play/score_book.hpp"

#include "core/storage/json_file.hpp"

#include <algorithm>

namespace cinque {
namespace {

constexpr int scores_version = 1;
constexpr int max_score = 1'000'000'000;

// A result can be taken back after a reset.
Score clamped(const Score& score) {
    const auto count = [](int value) { return std::clamp(value, 0, max_score); };
    return {count(score.first_wins), count(score.draws), count(score.second_wins)};
}

Score score_from(const Json& entry) {
    return clamped({entry.value("wins", 0), entry.value("draws", 0), entry.value("losses", 0)});
}

Json to_entry(const Score& score) {
    return {{"wins", score.first_wins}, {"draws", score.draws}, {"losses", score.second_wins}};
}

} // namespace

std::optional<Message> ScoreBook::load() {
    return JsonFile{file_, scores_version}.read([this](const Json& content) {
        using Members = std::map<std::string, Json>;
        decltype(scores_) scores;
        for (const auto& [first, opponents] : content.value("scores", Members())) {
            for (const auto& [second, entry] : opponents.get<Members>()) {
                scores[first][second] = score_from(entry);
            }
        }
        scores_ = std::move(scores);
    });
}

Score ScoreBook::of(const Rivals& pairing) const {
    const auto first = scores_.find(pairing.first);
    if (first == scores_.end() || !first->second.contains(pairing.second)) {
        return {};
    }
    return first->second.at(pairing.second);
}

void ScoreBook::add(const Rivals& pairing, const Score& change) {
    Score& score = scores_[pairing.first][pairing.second];
    score = clamped(score + change);
    JsonFile{file_, scores_version}.update([&](Json& content) {
        // The file has what other windows added meanwhile.
        Json& entry = content["scores"][pairing.first][pairing.second];
        score = entry.is_null() ? score : clamped(score_from(entry) + change);
        entry = to_entry(score);
    });
}

void ScoreBook::reset(const Rivals& pairing) {
    scores_[pairing.first][pairing.second] = {};
    JsonFile{file_, scores_version}.update(
        [&](Json& content) { content["scores"][pairing.first][pairing.second] = to_entry({}); });
}

} // namespace cinque
