#include "core/puzzles/progress_file.hpp"

#include "core/game/notation.hpp"
#include "core/storage/json_file.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {
namespace {

// Keys have only been added since 1.0.0, which keeps those that it does not know.
constexpr int puzzle_file_version = 1;

// The Error marks the file as damaged.
void require_sound(bool condition) {
    if (!condition) {
        throw Error(message("A puzzle is damaged."));
    }
}

// Bounded, so that no sum or difference of two overflows.
int count_from_json(const Json& json) {
    constexpr int most = 100'000'000;
    require_sound(json.is_number_integer() && json >= 0 && json <= most);
    return json.get<int>();
}

int count_at(const Json& json, const char* key, int fallback = 0) {
    return json.contains(key) ? count_from_json(json[key]) : fallback;
}

Day day_at(const Json& json, const char* key) {
    return Day(std::chrono::days(count_at(json, key)));
}

// Stones by colour, since a game may have started from set-up stones.
Json puzzle_to_json(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    Json json{{"size", position.size()},
              {"rule", rule_id(position.rule())},
              {"to_move", side_id(position.to_move())},
              {"moves", puzzle.moves},
              {"solution", format_points(puzzle.solution)}};
    for (const Stone stone : {Stone::black, Stone::white}) {
        std::string points;
        for (const Move& move : position.stones()) {
            points += move.stone == stone ? to_string(move.point) : "";
        }
        json[side_id(stone)] = points;
    }
    return json;
}

Puzzle puzzle_from_json(const Json& json) {
    const int size = json.at("size").get<int>();
    const std::optional<Rule> rule = parse_rule(json.at("rule").get<std::string>());
    require_sound(size >= min_board_size && size <= max_board_size && rule);
    Position position(size, *rule);
    for (const Stone stone : {Stone::black, Stone::white}) {
        for (const Point point : parse_points(json.at(side_id(stone)).get<std::string>())) {
            require_sound(position.board().is_free(point));
            position.set_up({point, stone});
        }
    }
    position.set_to_move(json.at("to_move") == "black" ? Stone::black : Stone::white);
    Puzzle puzzle{position, PuzzleTheme::missed_win, json.at("moves").get<int>(),
                  parse_points(json.value("solution", ""))};
    Game game(position);
    require_sound(!game.is_over() && puzzle.moves > 0);
    for (const Point point : puzzle.solution) {
        game.play(point); // Throws if it is illegal.
    }
    return puzzle;
}

StoredPuzzles stored_from_json(const Json& json) {
    StoredPuzzles stored;
    for (const Json& puzzle : json.value("missed", Json::array_t())) {
        stored.missed_wins.push_back(puzzle_from_json(puzzle));
    }
    PuzzleProgress& progress = stored.progress;
    progress.solved = json.value("solved", std::set<PuzzleId>());
    for (const auto& [id, failure] : json.value("failed", Json::object_t())) {
        progress.failed[id] = {count_at(failure, "played"), day_at(failure, "day"),
                               failure.value("solution_seen", false)};
    }
    progress.rating = {count_at(json, "rating", PuzzleRating().value),
                       json.value("deviation", PuzzleRating().deviation)};
    require_sound(progress.rating.deviation > 0 &&
                  progress.rating.deviation <= PuzzleRating().deviation);
    for (const Json& rating : json.value("earlier_ratings", Json::array_t())) {
        progress.earlier_ratings.push_back(count_from_json(rating));
    }
    for (const auto& [id, tries] : json.value("first_tries", Json::object_t())) {
        if (const std::optional<PuzzleTheme> theme = parse_theme(id)) {
            progress.first_tries[*theme] = {count_at(tries, "tried"), count_at(tries, "solved")};
        }
    }
    progress.played = count_at(json, "played");
    progress.streak = count_at(json, "streak");
    progress.best_streak = count_at(json, "best_streak");
    progress.last_daily = day_at(json, "last_daily");
    progress.daily_streak = count_at(json, "daily_streak");
    return stored;
}

Json stored_to_json(const StoredPuzzles& stored) {
    const PuzzleProgress& progress = stored.progress;
    Json json{{"missed", Json::array()},
              {"solved", progress.solved},
              {"failed", Json::object()},
              {"rating", progress.rating.value},
              {"deviation", progress.rating.deviation},
              {"earlier_ratings", progress.earlier_ratings},
              {"first_tries", Json::object()},
              {"played", progress.played},
              {"streak", progress.streak},
              {"best_streak", progress.best_streak},
              {"last_daily", progress.last_daily.time_since_epoch().count()},
              {"daily_streak", progress.daily_streak}};
    for (const Puzzle& puzzle : stored.missed_wins) {
        json["missed"].push_back(puzzle_to_json(puzzle));
    }
    for (const auto& [id, failure] : progress.failed) {
        json["failed"][id] = {{"played", failure.played},
                              {"day", failure.day.time_since_epoch().count()},
                              {"solution_seen", failure.solution_seen}};
    }
    for (const auto& [theme, tries] : progress.first_tries) {
        json["first_tries"][std::string(theme_id(theme))] = {{"tried", tries.tried},
                                                             {"solved", tries.solved}};
    }
    return json;
}

} // namespace

Path default_puzzle_file() {
    return user_data_folder() / "puzzles.json";
}

std::optional<Message> read_puzzle_file(const Path& file, StoredPuzzles& stored) {
    return JsonFile{file, puzzle_file_version}.read(
        [&](const Json& json) { stored = stored_from_json(json); });
}

void update_puzzle_file(const Path& file, const std::function<void(StoredPuzzles&)>& change) {
    JsonFile{file, puzzle_file_version}.update([&](Json& json) {
        StoredPuzzles stored = stored_from_json(json);
        change(stored);
        json.update(stored_to_json(stored));
    });
}

} // namespace cinque
