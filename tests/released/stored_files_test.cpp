#include "core/system/environment.hpp"
#include "core/system/folders.hpp"
#include "core/text/strings.hpp"
#include "tests/released/expect_json.hpp"
#include "tests/released/samples.hpp"
#include "tests/support/run_program.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class ReleasedFiles : public testing::Test {
protected:
    [[nodiscard]] std::string cli(const std::vector<std::string>& arguments) const {
        const ProgramRun run = run_cli(arguments, {}, samples_.path());
        EXPECT_EQ(run.exit_code, 0) << run;
        return run.output;
    }

    [[nodiscard]] std::string moves_in(const std::string& file) const {
        return cli({"convert", file, "--to", "pos"});
    }

    [[nodiscard]] std::string text_of(const std::string& file) const {
        return read_file(samples_ / file, mebibyte);
    }

    // The fourth column of each line.
    [[nodiscard]] std::string moves_in_journal(const std::string& folder) const {
        const std::string journal = text_of(folder + "/journal.tsv");
        std::string moves;
        for (const std::string_view line : split(trim(journal), '\n')) {
            moves.append(split(line, '\t').at(3)).append("\n");
        }
        return moves;
    }

    [[nodiscard]] const ReleasedSamples& samples() const { return samples_; }

private:
    ReleasedSamples samples_;
};

TEST_F(ReleasedFiles, GamesGiveTheirMoves) {
    EXPECT_EQ(moves_in("picture.png"), "h8h7i9g7\n");
    EXPECT_EQ(moves_in("user/autosave/window-1.sgf"), "h8h7i9g7g9i7\n");
    EXPECT_EQ(moves_in("user/history/20261225-184241-431727-75cd9f82.sgf"),
              "h8i7a1i8a3i9a5i6a7i10\n");
    EXPECT_EQ(moves_in("match/games.sgf"), moves_in_journal("match"));
}

TEST_F(ReleasedFiles, AReviewedGameKeepsItsCommentAndItsVariation) {
    const std::string sgf = cli({"convert", "reviewed.sgf", "--to", "sgf"});
    for (const char* part : {"PW[Medium]", "RE[W+]", "DT[2026-12-25]", "(;B[ij])",
                             "(;B[ak]C[After a5, White can force a win in 2 moves."}) {
        EXPECT_THAT(sgf, HasSubstr(part));
    }
}

TEST_F(ReleasedFiles, FinishedMatchesGiveTheirResultsAndGames) {
    for (const std::string folder : {"match", "three-players", "sprt-match"}) {
        SCOPED_TRACE(folder);
        const std::string copy = folder + "-again";
        expect_json(json::parse(cli({"merge", folder, "--out", copy, "--json"})),
                    json::parse(text_of(folder + "/results.json")), Compared::values);
        EXPECT_EQ(moves_in(copy + "/games.sgf"), moves_in_journal(folder));

        // Columns may be added at the end.
        const std::string released = text_of(folder + "/results.csv");
        const std::string now = text_of(copy + "/results.csv");
        const std::vector<std::string_view> rows = split(released, '\n');
        for (std::size_t row = 0; row < rows.size(); ++row) {
            EXPECT_TRUE(split(now, '\n').at(row).starts_with(trim(rows[row]))) << now;
        }
    }
}

TEST_F(ReleasedFiles, ShardsMergeIntoTheWholeMatch) {
    expect_json(json::parse(cli({"merge", "shard-1", "shard-2", "--json"})),
                json::parse(R"({"complete": true, "games": 8, "players": [
                    {"name": "Medium", "wins": 8}, {"name": "Easy", "losses": 8}]})"),
                Compared::values);
}

TEST_F(ReleasedFiles, AnUnfinishedMatchKeepsItsGames) {
    expect_json(
        json::parse(cli({"merge", "unfinished-match", "--partial", "--out", "all", "--json"})),
        json::parse(R"({"complete": false, "games": 3, "scheduled_games": 40, "players": [
            {"name": "Slow", "wins": 3}, {"name": "Easy", "losses": 3}]})"),
        Compared::values);
    EXPECT_EQ(moves_in("all/games.sgf"), moves_in_journal("unfinished-match"));
}

TEST_F(ReleasedFiles, AMatchGoesOnWithTheBookThatItBeganWith) {
    const auto book_of = [this](const std::string& folder) {
        return json::parse(text_of(folder + "/match.json")).at("book").at("hash");
    };
    std::ignore = cli({"match", "easy", "medium", "--games", "2", "--seed", "3", "--out", "begun"});
    const json released = book_of("unfinished-match");
    EXPECT_NE(book_of("begun"), released);

    // Only the same builds can go on, so this build's folder is given the released book.
    json terms = json::parse(text_of("begun/match.json"));
    terms["book"]["hash"] = released;
    write_file(samples() / "begun/match.json", terms.dump());
    std::ignore = cli({"match", "easy", "medium", "--games", "4", "--seed", "3", "--out", "begun"});
    EXPECT_EQ(book_of("begun"), released);
    EXPECT_EQ(std::ranges::count(moves_in_journal("begun"), '\n'), 4);
}

TEST_F(ReleasedFiles, SavedOptionsStillApply) {
    const std::string usual = environment_variable("CINQUE_USER_DIR").value();
    set_environment_variable("CINQUE_USER_DIR", to_utf8(samples() / "user"));
    const json listed = json::parse(cli({"players", "--json"}));
    set_environment_variable("CINQUE_USER_DIR", usual);

    EXPECT_EQ(listed.at("problems"), json::array());
    std::string strength;
    for (const json& player : listed.at("players")) {
        if (player.at("player") == "master") {
            player.at("options").at("strength").get_to(strength);
        }
    }
    EXPECT_EQ(strength, "3");
}

TEST_F(ReleasedFiles, TheEnginesSettingsFileSeatsItsPlayer) {
    const Path program = sibling_program("pbrain-cinque");
    std::filesystem::copy(program, samples().path());
    std::filesystem::copy(program_folder() / "plugins", samples() / "plugins");
    EXPECT_THAT(run_program({samples().path() / program.filename()}, "ABOUT\n").output,
                testing::StartsWith("name=\"Medium\""));
}

TEST_F(ReleasedFiles, MasterPlaysWithTheFirstWeights) {
    EXPECT_THAT(cli({"move", "master,weights=master.weights", "h8a1i8a15j8o1", "--nodes", "1000"}),
                testing::AnyOf("g8\n", "k8\n"));
}

// The losses depend on every move and score of the log, and on the meaning of each weight.
TEST_F(ReleasedFiles, TheTrainerReadsTheFirstLogAndWeights) {
    const ProgramRun run = run_program({sibling_program("cinque-train"),
                                        {"fit", "self-play.games", "--weights", "master.weights",
                                         "--epochs", "1", "--out", "next.weights"},
                                        samples().path()});
    EXPECT_THAT(run.output, HasSubstr("Epoch 0 held out: 46 positions, value loss 0.122")) << run;
    EXPECT_THAT(run.output, HasSubstr("policy loss 1.32"));
}

} // namespace
} // namespace cinque::test
