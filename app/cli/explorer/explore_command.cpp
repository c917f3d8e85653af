#include "app/cli/commands.hpp"
#include "core/game/notation.hpp"
#include "core/study/explorer/exploration_words.hpp"
#include "core/study/explorer/game_collection.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cinque::cli {
namespace {

constexpr int explore_json_version = 1;

struct ExploreCall {
    std::vector<Point> moves;
    std::vector<std::string> places;
    std::optional<int> size;
    bool json = false;
};

// With the listing's problems and notes among its own.
GameCollection games_in(const ExploreCall& call) {
    const StopSignal never;
    GameLister lister;
    GameListing all;
    const auto append = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    for (const std::string& place : call.places) {
        const GameListing listing = lister.list(to_path(place), never);
        append(all.files, listing.files);
        append(all.problems, listing.problems);
        append(all.notes, listing.notes);
    }
    GameCollection collection = index_files(
        std::move(all.files),
        {.size = call.size.value_or(default_board_size), .size_may_grow = !call.size}, never);
    append(collection.problems, all.problems);
    append(collection.notes, all.notes);
    return collection;
}

std::vector<Message> notes_on_other_boards(const PositionIndex& index, int size) {
    std::map<int, std::size_t> games_by_size;
    for (const IndexedGame& game : index.games()) {
        ++games_by_size[game.size];
    }
    games_by_size.erase(size);
    std::vector<Message> notes;
    notes.reserve(games_by_size.size());
    for (const auto& [other, games] : games_by_size) {
        notes.push_back(plural_message("{0} game is on {1}×{1}, and counts only with --size {1}.",
                                       "{0} games are on {1}×{1}, and count only with --size {1}.",
                                       games, other));
    }
    return notes;
}

void add_counts(nlohmann::ordered_json& json, const GameCounts& counts) {
    json["games"] = counts.games;
    json["black_wins"] = counts.black_wins;
    json["draws"] = counts.draws;
    json["white_wins"] = counts.white_wins;
    json["variations"] = counts.variations;
}

void print_exploration_json(const Exploration& found) {
    nlohmann::ordered_json json{{"version", explore_json_version}};
    add_counts(json, found.counts);
    json["moves"] = nlohmann::ordered_json::array();
    for (const ExploredMove& move : found.moves) {
        nlohmann::ordered_json row{{"move", to_string(move.point)}};
        add_counts(row, move.counts);
        json["moves"].push_back(std::move(row));
    }
    std::cout << json.dump(2) << '\n';
}

void print_exploration(const Exploration& found) {
    for (const Message& sentence : exploration_summary(found)) {
        std::cout << render(sentence) << '\n';
    }
    if (found.moves.empty()) {
        return;
    }
    const bool has_variations = std::ranges::any_of(
        found.moves, [](const ExploredMove& move) { return move.counts.variations > 0; });
    const auto print_row = [has_variations](const std::string& move, const auto& games,
                                            const auto& black, const auto& draws, const auto& white,
                                            const auto& variations) {
        std::cout << std::left << std::setw(4) << move << std::right << std::setw(9) << games
                  << std::setw(12) << black << std::setw(9) << draws << std::setw(12) << white;
        if (has_variations) {
            std::cout << std::setw(12) << variations;
        }
        std::cout << '\n';
    };
    std::cout << '\n';
    print_row("Move", "Games", "Black wins", "Draws", "White wins", "Variations");
    for (const auto& [point, counts] : found.moves) {
        print_row(to_string(point), counts.games, counts.black_wins, counts.draws,
                  counts.white_wins, counts.variations);
    }
}

void run_explore(const ExploreCall& call) {
    const int size = call.size.value_or(default_board_size);
    // Games of both rules count, and this one lets play go on wherever the other does.
    const Game game = replay(call.moves, size, Rule::standard);
    const GameCollection collection = games_in(call);
    for (const std::vector<Message>& told :
         {collection.notes, notes_on_other_boards(collection.index, size), collection.problems}) {
        for (const Message& text : told) {
            std::cerr << render(text) << '\n';
        }
    }
    if (collection.index.games().empty()) {
        throw Error(message("No game could be read."));
    }
    const Exploration found = explore(std::array{&collection.index}, game.position());
    call.json ? print_exploration_json(found) : print_exploration(found);
    if (!collection.problems.empty()) {
        throw Error(message("What could not be read is not counted."));
    }
}

} // namespace

void add_explore_command(Flags& program) {
    const auto call = std::make_shared<ExploreCall>();
    Flags flags =
        program.command("explore", "List what was played in a position, and how it ended",
                        "cinque-cli explore h8i9 games.sgf league", [call] { run_explore(*call); });
    flags.value({"POSITION", "", "The moves so far, Black first; \"\" for the empty board", true},
                [call](const std::string& typed) { call->moves = parse_points(typed); });
    flags.list(
        {"FILE", "", "A file of games, a folder of them or a match's; - for standard input", true},
        call->places);
    flags.size(call->size);
    flags.toggle({"--json", "", "Print one JSON object"}, call->json);
}

} // namespace cinque::cli
