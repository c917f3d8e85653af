#include "core/text/error.hpp"
#include "plugins/perfect/generator/book_files.hpp"
#include "plugins/perfect/generator/openings.hpp"
#include "plugins/perfect/generator/prover.hpp"
#include "tests/plugins/proof/games.hpp"
#include "tests/support/temporary_folder.hpp"

namespace cinque::perfect {
namespace {

using checker::fails_with;

TEST(Generator, FindsAWinThatTheCheckerPasses) {
    // Two stones make no sequence of threats.
    const checker::Moves start = checker::moves_of("h8 a1 i9 o2");
    const Stones stones = checker::stones_of(start);
    const Book no_book;
    EXPECT_THROW(checker::Walk(checker::strategy_of(no_book)).check(start), checker::Refutation);

    const test::TemporaryFolder folder;
    EntryLog log(folder / "log");
    Prover prover({}, [&](std::uint64_t hash, Win win) { log.add(hash, win); });
    const std::optional<int> moves = prover.prove(stones);
    ASSERT_TRUE(moves);

    Book book;
    read_entry_log(folder / "log", book);
    EXPECT_LE(checker::Walk(checker::strategy_of(book)).check(start).longest_game, 2 + *moves);

    Prover resumed(book, [](std::uint64_t, Win) { ADD_FAILURE() << "It searched again."; });
    EXPECT_EQ(resumed.prove(stones), moves);
}

TEST(Generator, ShortensALongWin) {
    const Stones stones = checker::stones_of(checker::moves_of("h8 a1 i8 o1 j9 a15 j10 o14"));
    Prover prover({{least_image(stones).stones.hash(), Win{cell_at(7, 0), 6}}});
    EXPECT_EQ(prover.prove(stones), 6);
    EXPECT_LT(prover.shorten(stones, 5, 100'000).value(), 6);
}

TEST(Generator, FindsNoWinInALostPosition) {
    EXPECT_FALSE(
        Prover().prove(checker::stones_of(checker::moves_of("a1 h8 o1 i8 a15 j8 o14 k8"))));
}

TEST(Generator, JoinsLogsAndDropsATornLine) {
    const test::TemporaryFolder folder;
    write_file(folder / "a", "Cinque proof log 1\n1 10 7\n2 20 7\n3 30 1");
    EntryLog(folder / "a").add(4, {40, 5});
    write_file(folder / "b", "Cinque proof log 1\n1 11 6\n2 21 8\n");
    Book book;
    read_entry_log(folder / "a", book);
    read_entry_log(folder / "b", book);
    EXPECT_EQ(book, (Book{{1, {11, 6}}, {2, {20, 7}}, {4, {40, 5}}}));
}

TEST(Generator, SaysWhatIsWrongWithALog) {
    const test::TemporaryFolder folder;
    const auto pack = [&](const std::string& content) {
        write_file(folder / "log", content);
        pack_logs({folder / "log"});
    };
    EXPECT_THAT([&] { pack("Dear diary"); }, fails_with<Error>("not a log"));
    EXPECT_THAT([&] { pack("Cinque proof log 1\n1 2 3\n1 x\n"); }, fails_with<Error>("Line 3"));
    EXPECT_THAT([&] { pack("Cinque proof log 1\n"); }, fails_with<Error>("after h8 h9"));
}

TEST(ProofBook, ReadsAndWritesItsFirstVersion) {
    // h8 in 20, with one branch: a1, and then i9 in 12.
    const std::string bytes("Cinque proof book 1\n\x77\x14\x01\x00\x88\x0C\x00", 27);
    const Book book = decode_book(bytes);
    EXPECT_EQ(book.size(), 2U);
    EXPECT_EQ(look_up(book, {}), (Win{cell_at(7, 7), 20}));
    EXPECT_EQ(look_up(book, least_image(checker::stones_of(checker::moves_of("h8 o1"))).stones),
              (Win{cell_at(8, 8), 12}));
    EXPECT_EQ(encode_book(book), bytes);
}

TEST(ProofBook, SaysWhatIsWrongWithIt) {
    const auto refuses = [](const std::string& bytes, const std::string& words) {
        EXPECT_THAT([&] { decode_book(bytes); }, fails_with<std::runtime_error>(words));
    };
    const std::string header(book_header);
    refuses("Cinque proof book 2\n", "version 1");
    refuses(header + "\x77\x14", "cut short");
    refuses(header + "\x77\x14\x01\x77", "not free");
    refuses(header + "\xFF", "not free");
    refuses(header + "\x77\x14" + std::string(2, '\0'), "after its last entry");
}

} // namespace
} // namespace cinque::perfect
