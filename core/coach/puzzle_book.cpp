#include "core/coach/puzzle_book.hpp"

#include "core/game/notation.hpp"
#include "core/storage/json_file.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

constexpr int puzzle_file_version = 1;

const char* side_key(Stone stone) {
    return stone == Stone::black ? "black" : "white";
}

// Stones by colour, since a game may have started from set-up stones.
Json puzzle_to_json(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    Json json{{"size", position.size()},
              {"rule", rule_id(position.rule())},
              {"to_move", side_key(position.to_move())},
              {"moves", puzzle.moves}};
    for (const Stone stone : {Stone::black, Stone::white}) {
        std::string points;
        for (const Move& move : position.stones()) {
            points += move.stone == stone ? to_string(move.point) : "";
        }
        json[side_key(stone)] = points;
    }
    return json;
}

// Throws if it is not a puzzle, which marks the file as damaged.
Puzzle puzzle_from_json(const Json& json) {
    const auto require = [](bool condition) {
        if (!condition) {
            throw Error(message("A puzzle is damaged."));
        }
    };
    const int size = json.at("size").get<int>();
    const std::optional<Rule> rule = parse_rule(json.at("rule").get<std::string>());
    require(size >= min_board_size && size <= max_board_size && rule);
    Position position(size, *rule);
    for (const Stone stone : {Stone::black, Stone::white}) {
        for (const Point point : parse_points(json.at(side_key(stone)).get<std::string>())) {
            require(position.board().is_free(point));
            position.set_up({point, stone});
        }
    }
    position.set_to_move(json.at("to_move") == "black" ? Stone::black : Stone::white);
    require(!Game(position).is_over());
    return {position, json.at("moves").get<int>(), true};
}

} // namespace

Path default_puzzle_file() {
    return user_data_folder() / "puzzles.json";
}

PuzzleBook::PuzzleBook(Path file) : file_(std::move(file)) {
    for (Puzzle& puzzle : shipped_puzzles()) {
        add(std::move(puzzle));
    }
    problem_ = JsonFile{file_, puzzle_file_version}.read([this](const Json& json) {
        std::vector<Puzzle> missed;
        for (const Json& puzzle : json.value("missed", Json::array_t())) {
            missed.push_back(puzzle_from_json(puzzle));
        }
        solved_ = json.value("solved", std::set<std::string>());
        for (Puzzle& puzzle : missed) {
            add(std::move(puzzle));
        }
    });
}

bool PuzzleBook::is_solved(std::size_t index) const {
    return solved_.contains(ids_.at(index));
}

std::size_t PuzzleBook::solved_count() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(ids_, [this](const auto& id) { return solved_.contains(id); }));
}

std::optional<std::size_t> PuzzleBook::next_unsolved(std::size_t index) const {
    for (std::size_t step = 0; step < puzzles_.size(); ++step) {
        if (const std::size_t next = (index + step) % puzzles_.size(); !is_solved(next)) {
            return next;
        }
    }
    return std::nullopt;
}

void PuzzleBook::mark_solved(std::size_t index) {
    solved_.insert(ids_.at(index));
    JsonFile{file_, puzzle_file_version}.update([&](Json& json) {
        auto solved = json.value("solved", std::set<std::string>());
        solved.insert(ids_[index]);
        json["solved"] = solved;
    });
}

void PuzzleBook::reset_progress() {
    solved_.clear();
    JsonFile{file_, puzzle_file_version}.update([](Json& json) { json.erase("solved"); });
}

std::size_t PuzzleBook::add_missed_wins(Game game, const Review& review, Stone side) {
    const std::size_t first_new = puzzles_.size();
    for (const TurningPoint& point : review.turning_points) {
        if (point.mistake == Mistake::missed_win && point.played.stone == side) {
            game.go_to(point.index);
            add({game.position(), point.win.moves, true});
        }
    }
    if (puzzles_.size() > first_new) {
        JsonFile{file_, puzzle_file_version}.update([&](Json& json) {
            for (const Puzzle& puzzle : std::span(puzzles_).subspan(first_new)) {
                json["missed"].push_back(puzzle_to_json(puzzle));
            }
        });
    }
    return puzzles_.size() - first_new;
}

void PuzzleBook::add(Puzzle puzzle) {
    std::string id = puzzle_id(puzzle.position);
    if (std::ranges::find(ids_, id) != ids_.end()) {
        return;
    }
    ids_.push_back(std::move(id));
    puzzles_.push_back(std::move(puzzle));
}

} // namespace cinque
