#include "core/text/error.hpp"
#include "plugins/perfect/checker/parts.hpp"
#include "tests/plugins/proof/games.hpp"
#include "tests/support/temporary_folder.hpp"

#include <cinque/position.hpp>
#include <cinque/random.hpp>

#include <algorithm>
#include <set>

namespace cinque::checker {
namespace {

// Black wins these by threats alone, so the solver needs no book.
const Moves two_twos = moves_of("h8 a1 i8 o1 j9 a15 j10 o14");
const Moves triangle = moves_of("h8 a1 i8 o2 h9 b15");

std::optional<Answer> solver(const Moves& moves) {
    static const perfect::Book no_book;
    return strategy_of(no_book)(moves);
}

// The solver, but for one position.
Strategy except_after(const Moves& game, std::optional<Answer> answer) {
    return [=](const Moves& moves) { return moves == game ? answer : solver(moves); };
}

std::vector<Moves> questions_after(const Moves& start) {
    std::vector<Moves> asked;
    Walk([&](const Moves& moves) { return solver(asked.emplace_back(moves)); }).check(start);
    return asked;
}

TEST(Checker, HasEveryLineOfFiveOnce) {
    std::set<Line> expected;
    const Board board;
    for (const Point first : board.free_points()) {
        for (const Point direction : directions) {
            if (board.contains(first + direction * 4)) {
                Line line;
                Point point = first;
                for (Spot& spot : line) {
                    spot = static_cast<Spot>(point.y * 15 + point.x);
                    point = point + direction;
                }
                std::ranges::sort(line);
                expected.insert(line);
            }
        }
    }
    EXPECT_THAT(all_lines(), testing::UnorderedElementsAreArray(expected));
}

TEST(Checker, SeesAFiveWhenTheRulesDo) {
    Random random(1);
    for (int game = 0; game < 30; ++game) {
        Position position;
        Grid grid;
        for (bool is_won = false; !is_won && !position.board().is_full();) {
            const Point point = random.pick(position.board().free_points());
            is_won = position.board().wins(point, position.to_move());
            position.play(point);
            grid.play(static_cast<Spot>(point.y * 15 + point.x));
            ASSERT_EQ(grid.last_move_won(), is_won) << to_text(grid.moves());
        }
    }
}

TEST(Checker, GivesOneKeyToAPositionsImagesAndNoOther) {
    std::map<Grid::Key, int> counts;
    for (Spot spot = 0; spot < spot_count; ++spot) {
        Grid grid;
        grid.play(spot);
        ++counts[grid.key()];
    }
    std::map<int, int> sizes;
    for (const auto& [key, count] : counts) {
        ++sizes[count];
    }
    // The centre, the points of its four lines, and the rest.
    EXPECT_EQ(sizes, (std::map<int, int>{{1, 1}, {4, 14}, {8, 21}}));
}

TEST(Checker, PassesAWinAndFindsItsLength) {
    EXPECT_EQ(Walk(solver).check(two_twos).longest_game, 4 + 3);
    const Tally tally = Walk(solver).check(triangle);
    EXPECT_EQ(tally.longest_game, 3 + solver(triangle)->moves_left);
    EXPECT_GT(tally.positions, 3);
}

TEST(Checker, RejectsOneWrongMove) {
    for (const Moves& game : questions_after(triangle)) {
        const Answer wrong{moves_of("o8")[0], solver(game)->moves_left};
        EXPECT_THROW(Walk(except_after(game, wrong)).check(triangle), Refutation) << to_text(game);
    }
}

TEST(Checker, RejectsOneMissingReply) {
    for (const Moves& game : questions_after(triangle)) {
        EXPECT_THAT([&] { Walk(except_after(game, std::nullopt)).check(triangle); },
                    fails_with<Refutation>(to_text(game) + "\", the strategy has no move"));
    }
}

TEST(Checker, RejectsOneBoundThatIsTooLow) {
    for (const Moves& game : questions_after(triangle)) {
        Answer hasty = *solver(game);
        --hasty.moves_left;
        EXPECT_THAT([&] { Walk(except_after(game, hasty)).check(triangle); },
                    fails_with<Refutation>("promise"));
    }
}

TEST(Checker, RejectsABoundThatDoesNotFall) {
    const Moves game = questions_after(triangle).at(1);
    const Answer slow{solver(game)->move, solver(triangle)->moves_left};
    EXPECT_THAT([&] { Walk(except_after(game, slow)).check(triangle); },
                fails_with<Refutation>("left of its last promise"));
}

TEST(Checker, RejectsAMoveThatIsNotLegal) {
    for (const Spot move : {triangle[0], triangle[1], spot_count}) {
        EXPECT_THAT(
            [&] {
                Walk(except_after(triangle, Answer{move, 9})).check(triangle);
            },
            fails_with<Refutation>("not on a free point"));
    }
}

TEST(Checker, TriesEveryReplyToAQuietMove) {
    const Answer quiet{moves_of("i11")[0], 9};
    std::set<Spot> replies;
    Walk([&](const Moves& moves) {
        if (moves.size() == two_twos.size() + 2) {
            replies.insert(moves.back());
        }
        return moves == two_twos ? quiet : solver(moves);
    }).check(two_twos);
    EXPECT_EQ(replies.size(), spot_count - two_twos.size() - 1);
}

TEST(Checker, LetsWhiteAnswerAThreatWithHisOwn) {
    const auto check = [](const std::string& game, const std::string& move) {
        Walk(except_after(moves_of(game), Answer{moves_of(move)[0], 9})).check(moves_of(game));
    };
    // An open four is too slow against a four, and a double three against an open three.
    EXPECT_THAT([&] { check("h8 a1 i8 a2 j8 a3 o15 a4", "k8"); },
                fails_with<Refutation>("a5\", White has five"));
    EXPECT_THROW(check("h8 c3 i8 c4 j9 c5 j10 o14", "j8"), Refutation);
}

class CheckerParts : public testing::Test {
protected:
    Tally check(const Strategy& strategy, const std::string& fingerprint, unsigned threads = 1) {
        std::ostringstream progress;
        return check_parts(strategy, {two_twos, triangle}, {journal, fingerprint, threads},
                           progress);
    }

    void check_only_the_first() {
        EXPECT_THROW(check(except_after(triangle, std::nullopt), "old"), Refutation);
    }

    test::TemporaryFolder folder;
    Path journal = folder / "journal";
};

TEST_F(CheckerParts, GoOnWhereTheyStopped) {
    const Tally whole = check(solver, "old", 2);
    EXPECT_FALSE(std::filesystem::exists(journal));
    check_only_the_first();
    write_file(journal, read_file(journal, mebibyte) + to_text(triangle) + ": 1 1"); // Torn.
    const Tally resumed = check(except_after(two_twos, std::nullopt), "old");
    EXPECT_EQ(resumed.positions, whole.positions);
    EXPECT_EQ(resumed.longest_game, whole.longest_game);
}

TEST_F(CheckerParts, BeginAgainForAnotherStrategy) {
    check_only_the_first();
    EXPECT_THROW(check(except_after(two_twos, std::nullopt), "new", 2), Refutation);
}

TEST_F(CheckerParts, LeaveAnotherFileAlone) {
    write_file(journal, "Dear diary");
    EXPECT_THAT([&] { check(solver, "old"); }, fails_with<Error>("not a journal"));
    EXPECT_EQ(read_file(journal, mebibyte), "Dear diary");
}

} // namespace
} // namespace cinque::checker
