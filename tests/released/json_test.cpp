#include "tests/released/expect_json.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/run_program.hpp"

#include <map>

namespace cinque::test {
namespace {

using nlohmann::json;

json printed_by(const std::vector<std::string>& arguments, const Path& folder = {}) {
    const ProgramRun run = run_cli(arguments, {}, folder);
    EXPECT_EQ(run.exit_code, 0) << run;
    return json::parse(run.output);
}

// The count changes only with a deliberate change of Master's search or weights.
TEST(ReleasedJson, BenchCountsTheSameNodes) {
    const json bench = printed_by({"bench", "--json"});
    EXPECT_EQ(bench.at("nodes"), 560'561);
    EXPECT_TRUE(bench.at("nodes_per_second").is_number_integer());
}

TEST(ReleasedJson, PlayersKeepsItsKeys) {
    const json listed = printed_by({"players", "--json"});
    expect_json(listed, json::parse(R"({"problems": [], "players": [{
        "player": "", "name": "", "description": "", "author": "", "version": "", "kind": "",
        "file": "", "sizes": [5], "rules": [""], "uses_clock": false, "repeatable": true,
        "options": {}}]})"),
                Compared::types);
    std::map<std::string, json> players;
    for (const json& player : listed.at("players")) {
        players[player.at("player").get<std::string>()] = player;
    }
    for (const char* id : {"easy", "medium", "hard", "master"}) {
        expect_json(players[id], {{"kind", "shipped"}, {"repeatable", true}}, Compared::values, id);
    }
    expect_json(players["master"], json::parse(R"({"name": "Master", "uses_clock": true, "options":
        {"depth": "60", "hash": "64", "strength": "8", "threads": "1", "weights": ""}})"),
                Compared::values);
}

TEST(ReleasedJson, SolveKeepsItsKeys) {
    const json solved = printed_by({"solve", "h8a1i8a15j9o1j10o15", "--json"});
    expect_json(solved, json::parse(R"({"version": 1, "win": true, "verdict": "win",
        "side": "black", "moves": 3, "shortest": true})"),
                Compared::values);
    expect_json(solved, json::parse(R"({"line": ["j8"], "nodes": 1})"), Compared::types);
    expect_json(printed_by({"solve", "h8", "--fours", "--json"}),
                json::parse(R"({"win": false, "verdict": "none", "side": "white", "line": []})"),
                Compared::values);
}

TEST(ReleasedJson, ReviewKeepsItsKeys) {
    const ReleasedSamples samples;
    const json review =
        printed_by({"review", "reviewed.sgf", "--nodes", "1000", "--json"}, samples.path());
    expect_json(review, {{"version", 1}, {"moves", 10}}, Compared::values);
    // The move that 1.0.0 blamed in that game was made in a lost position, so this one has the
    // keys.
    write_file(samples / "game.txt", "h8 h9 i8 i9 j8 j9 a1 k9 l9 g9");
    expect_json(printed_by({"review", "game.txt", "--nodes", "1000", "--json"}, samples.path()),
                json::parse(R"({"not_proven": [], "turning_points": [{
        "move": 7, "side": "black", "played": "a5", "kind": "allowed_win", "better": "i6",
        "proven": true, "wins_in": 2, "line": ["i6"], "sentence": ""}]})"),
                Compared::types);
}

TEST(ReleasedJson, AMatchKeepsItsKeysInItsOutputAndItsFolder) {
    const ReleasedSamples samples;
    const auto stored = [&](const char* file) {
        return json::parse(read_file(samples / file, mebibyte));
    };
    const json printed =
        printed_by({"match",     "medium",      "easy",  "--games",     "100", "--seed",
                    "5",         "--sprt",      "0,200", "--size",      "13",  "--rule",
                    "standard",  "--game-time", "60000", "--increment", "100", "--memory",
                    "100000000", "--out",       "now",   "--json"},
                   samples.path());
    expect_json(printed, stored("sprt-match/results.json"), Compared::types);
    expect_json(stored("now/results.json"), stored("sprt-match/results.json"), Compared::types);
    expect_json(stored("now/match.json"), stored("sprt-match/match.json"), Compared::types);
    expect_json(stored("now/match.json").at("settings"),
                stored("sprt-match/match.json").at("settings"), Compared::values);
}

} // namespace
} // namespace cinque::test
