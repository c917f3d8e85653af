#include "core/session/scores.hpp"

#include "core/players/player_spec.hpp"
#include "core/storage/json_file.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace cinque {
namespace {

constexpr int scores_version = 1;
constexpr int max_score = 1'000'000'000;

template <class Entry, class Visit>
void visit_counts(Entry& entry, const Visit& visit) {
    visit("wins", entry.score.first_wins);
    visit("draws", entry.score.draws);
    visit("losses", entry.score.second_wins);
    visit("unaided_wins", entry.unaided_wins);
}

// Whatever is not a count stays at zero, and its key joins `bad_keys`.
Scores::Entries entries_in(const Json& content, std::vector<std::string>& bad_keys) {
    const auto members = [&bad_keys](const Json& value, const std::string& key) {
        if (!value.is_object()) {
            bad_keys.push_back(key);
        }
        return value.is_object() ? value.get<Json::object_t>() : Json::object_t();
    };
    Scores::Entries entries;
    for (const auto& first : members(content.value("scores", Json::object()), "scores")) {
        for (const auto& second : members(first.second, first.first)) {
            const std::string path = first.first + '/' + second.first;
            const Json stored = members(second.second, path);
            Scores::Entry& entry = entries[first.first][second.first];
            const Json last_result = stored.value("last_result", Json());
            entry.last_result = last_result.is_string() ? last_result.get<std::string>() : "";
            visit_counts(entry, [&](const char* key, int& count) {
                const Json value = stored.value(key, Json(0));
                if (value.is_number() && value >= 0 && value <= max_score) {
                    count = value.get<int>();
                } else {
                    bad_keys.push_back(path + '/' + key);
                }
            });
        }
    }
    return entries;
}

Json json_of(const Scores::Entries& entries) {
    Json all = Json::object();
    for (const auto& [first, opponents] : entries) {
        for (const auto& [second, entry] : opponents) {
            Json& stored = all[first][second];
            stored["last_result"] = entry.last_result;
            visit_counts(entry, [&stored](const char* key, int count) { stored[key] = count; });
        }
    }
    return all;
}

std::string id_of(const Seats& seats, Stone side) {
    const Seat& seat = seats.of(side);
    if (seat.player) {
        return participant_id(*seat.player);
    }
    // Against the computer the score is yours, whatever you call yourself.
    const bool is_named = seats.mode() == Mode::two_players && !seat.person.empty();
    return std::string(human_spec) + (is_named ? format_assignments({{"name", seat.person}}) : "");
}

} // namespace

Stone first_side(const Seats& seats) {
    if (seats.mode() == Mode::against_computer) {
        return seats.human_side();
    }
    const Stone starter = seats.starting_side(Stone::black);
    return seats.of(opponent(starter)).person < seats.of(starter).person ? opponent(starter)
                                                                         : starter;
}

Rivals rivals_at(const Seats& seats) {
    return {id_of(seats, first_side(seats)), id_of(seats, opponent(first_side(seats)))};
}

Scores::Scores(Path file, SaveQueue& saves, std::function<void(const Message&)> tell)
    : file_(std::move(file)), saves_(saves), tell_(std::move(tell)) {
    const JsonFile json{file_, scores_version};
    std::vector<std::string> bad_keys;
    if (const auto damage =
            json.read([&](const Json& content) { entries_ = entries_in(content, bad_keys); })) {
        tell_(*damage);
    }
    for (const std::string& key : bad_keys) {
        tell_(json.bad_value(key));
    }
}

bool Scores::is_beaten(const PlayerChoice& player) const {
    return entry_of({std::string(human_spec), participant_id(player)}).unaided_wins > 0;
}

void Scores::add(const ScoreChange& change) {
    update(change.rivals, [change](Entry& entry) {
        if (!change.result_id.empty() && change.result_id == entry.last_result) {
            return;
        }
        entry = {entry.score + change.points, entry.unaided_wins + change.unaided_wins,
                 change.result_id};
        // A result can be taken back after a reset.
        visit_counts(entry,
                     [](const char*, int& count) { count = std::clamp(count, 0, max_score); });
    });
}

void Scores::reset(const Rivals& rivals) {
    update(rivals, [](Entry& entry) { entry.score = {}; });
}

Scores::Entry Scores::entry_of(const Rivals& rivals) const {
    const auto first = entries_.find(rivals.first);
    const bool is_known = first != entries_.end() && first->second.contains(rivals.second);
    return is_known ? first->second.at(rivals.second) : Entry();
}

void Scores::update(const Rivals& rivals, const std::function<void(Entry&)>& change) {
    ++unwritten_changes_;
    const JsonFile json{file_, scores_version};
    json.update_later(saves_, games_subject, tell_,
                      [=, this, known = entries_](Json& content, bool was_damaged) {
                          // The file has what other windows added meanwhile.
                          std::vector<std::string> bad_keys;
                          Entries entries = was_damaged ? known : entries_in(content, bad_keys);
                          change(entries[rivals.first][rivals.second]);
                          content["scores"] = json_of(entries);
                          return [this, json, entries, bad_keys] {
                              if (--unwritten_changes_ == 0) {
                                  entries_ = entries;
                              }
                              if (!bad_keys.empty()) {
                                  tell_(json.bad_value(bad_keys.front()));
                              }
                          };
                      });
    change(entries_[rivals.first][rivals.second]);
}

} // namespace cinque
