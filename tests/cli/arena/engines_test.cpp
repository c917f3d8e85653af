#include "core/arena/match.hpp"
#include "core/players/ask.hpp"
#include "core/system/process/command_line.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/fixtures/fixtures.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque {
namespace {

using testing::HasSubstr;

class EnginesInMatches : public testing::Test {
protected:
    [[nodiscard]] MatchSetup setup_with(const std::string& mode) const {
        return {
            .players = {catalogue.resolve(test::fixture_engine(mode)), catalogue.resolve("easy")},
            .plan = {.games = 2, .limits = {.nodes = 100}},
            .player_settings = {.gap = Milliseconds(0)},
            .folder = root / "out"};
    }

    const Catalogue catalogue = Catalogue::shipped();
    const test::TemporaryFolder root;
};

TEST_F(EnginesInMatches, AreNotBlamedIfThisComputerCannotStartThem) {
    MatchSetup setup = setup_with("sound");
    setup.players[0].file = root / "unrunnable";
    write_file(root / "unrunnable", "Not a program");
    Match match(setup);
    EXPECT_THAT(test::error_text([&] { match.run(); }), HasSubstr("unrunnable"));
    EXPECT_EQ(read_match_results(root / "out").games(), 0);
}

TEST_F(EnginesInMatches, GoOnUnderTheIdsAndNamesThatTheCatalogueGave) {
    MatchSetup setup = setup_with("sound");
    setup.players[0].info.id = "fixture-engine";
    setup.players[0].info.name = "Fixture Engine";
    setup.players[1].info.name = "Renamed";
    Match(setup).run();
    EXPECT_EQ(Match(setup_from_folder(root / "out", catalogue)).results().games(), 2);
}

TEST_F(EnginesInMatches, LoseOnTimeIfTheyHangUnderALimitOfNodes) {
    MatchSetup setup = setup_with("hang");
    setup.player_settings.hang_limit = Milliseconds(10);
    setup.player_settings.time_margin = Milliseconds(0);
    Match match(setup);
    match.run();
    EXPECT_EQ(
        match.results().standings[0].forfeits_by_kind[static_cast<std::size_t>(FaultKind::time)],
        2);
    EXPECT_THAT(read_file(forfeit_log_of(root / "out"), mebibyte),
                testing::Not(HasSubstr("timeout_turn 10\n")));
}

TEST_F(EnginesInMatches, MayWriteTheirLogsButNotChangeTheirScripts) {
    write_file(root / "run.log", "");
    write_file(root / "brain.py", "");
    const MatchSetup setup = setup_with(join_command_line(std::vector<std::string>{
        "sound", "--log", to_utf8(root / "run.log"), to_utf8(root / "brain.py")}));
    const PinnedPlayers players(setup);
    write_file(root / "run.log", "thinking");
    EXPECT_NO_THROW(players.check_scripts());
    EXPECT_EQ(PinnedPlayers(setup).entrants()[0].file_hash, players.entrants()[0].file_hash);
    write_file(root / "brain.py", "pass");
    EXPECT_THAT(test::error_text([&] { players.check_scripts(); }),
                HasSubstr("brain.py has changed"));
    EXPECT_NE(PinnedPlayers(setup).entrants()[0].file_hash, players.entrants()[0].file_hash);
}

TEST_F(EnginesInMatches, AreEndedOnceSeveralOthersHavePlayedSince) {
    MatchSetup setup = setup_with("sound");
    setup.players.resize(PlayerCache::most_kept + 1, catalogue.resolve("easy"));
    const PinnedPlayers players(setup);
    PlayerCache cache(players);
    ASSERT_EQ(ask(cache.fetch(0), {Position(15)}).fault(), nullptr);
    for (std::size_t entrant = 1; entrant <= PlayerCache::most_kept; ++entrant) {
        EXPECT_THAT(cache.log(0), testing::Not(HasSubstr("> END")));
        cache.fetch(entrant);
    }
    EXPECT_THAT(cache.log(0), HasSubstr("> END"));
    EXPECT_EQ(ask(cache.fetch(0), {Position(15)}).fault(), nullptr);
}

} // namespace
} // namespace cinque
