// Short matches of the shipped players in a temporary folder.
#pragma once

#include "core/arena/match.hpp"
#include "tests/core/arena/without_times.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::test {

class MatchFixture : public testing::Test {
protected:
    [[nodiscard]] MatchSetup setup_in(std::string_view name, Shard shard = {}) const {
        return {.players = {catalogue.resolve("medium"), catalogue.resolve("easy")},
                .plan = {.games = 12, .shard = shard},
                .folder = root / name};
    }

    static MatchResults play(const MatchSetup& setup) {
        Match match(setup);
        match.run();
        return match.results();
    }

    static std::string refusal(const MatchSetup& setup) {
        return error_text([&] { play(setup); });
    }

    // Another build of the same player.
    void rebuild(PlayerChoice& player) const {
        const Path file = root / "rebuilt" += player.file.extension();
        write_file(file, read_file(player.file, 100 * mebibyte) + ' ');
        player.file = file;
    }

    [[nodiscard]] std::string text_of(std::string_view file) const {
        return read_file(root / file, mebibyte);
    }

    [[nodiscard]] std::string games_in(const std::string& folder) const {
        return sgf_without_times(text_of(folder + "/games.sgf"));
    }

    const Catalogue catalogue = Catalogue::shipped();
    const TemporaryFolder root;
};

} // namespace cinque::test
