
#include "tests/core/players/seated.hpp"
#include "tests/support/temporary_folder.hpp"

#include <fstream>
#include <map>

namespace cinque::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(ContainedPlugin, ACrashIsAFaultAndTheNextRequestStartsAfresh) {
    const Seated seat(fixture_plugin("crash") + ",after=3");
    EXPECT_EQ(seat.answer("h8"), "a1");
    EXPECT_THAT(seat.answer("h8 a1 i9"), StartsWith("crash: crash "));
    EXPECT_THAT(seat.log.text(), HasSubstr("last words"));
    EXPECT_EQ(seat.answer("a1"), "b1");
}

TEST(ContainedPlugin, EachOtherFaultHasItsKindAndReason) {
    for (const auto& [id, outcome] : std::map<std::string, std::string>{
             {"exit", "crash: exit ended without answering, with exit code 0."},
             {"throw", "error: throw failed: out of ideas"},
             {"illegal", "illegal_move: illegal chose h8, which is already taken."},
             {"no-start", "start: no-start failed: weights.bin is missing"}}) {
        EXPECT_EQ(Seated(fixture_plugin(id)).answer("h8"), outcome);
    }
    EXPECT_EQ(Seated(fixture_plugin("illegal")).answer(""),
              "illegal_move: illegal chose a point off the board.");
}

TEST(ContainedPlugin, AnExceptionReadsTheSameInProcess) {
    EXPECT_EQ(Seated(fixture_plugin("throw"), patient_settings(Hosting::in_process)).answer("h8"),
              "error: throw failed: out of ideas");
}

TEST(ContainedPlugin, AHangOrEndlessPrintingLosesOnTime) {
    for (const std::string id : {"hang", "endless"}) {
        const Seated seat(fixture_plugin(id), {.time_margin = Milliseconds(20)});
        EXPECT_EQ(seat.answer("h8", {.move_time = Milliseconds(10)}),
                  "time: " + id + " did not answer within its 10 ms.");
    }
}

TEST(ContainedPlugin, PrintingGoesToTheLogAndNeverIntoTheProtocol) {
    Seated seat(fixture_plugin("printf"));
    EXPECT_EQ(seat.answer("h8"), "a1");
    EXPECT_EQ(seat.answer("h8 a1 i9"), "b1");
    seat.player.reset();
    for (const char* line : {"  7,7", "  ERROR not really", "  3,3", "  input is empty"}) {
        EXPECT_EQ(seat.count_in_log(line), 2) << line;
    }
}

TEST(ContainedPlugin, ACrashAtTheEndOfOneGameDoesNotCostTheNext) {
    const Seated seat(fixture_plugin("bad-end"));
    EXPECT_EQ(seat.answer("h8"), "a1");
    seat.player->new_game();
    EXPECT_EQ(seat.answer("a1"), "b1");
}

TEST(ContainedPlugin, MoveNowBringsTheBestMoveSoFarAndReportsArrive) {
    const Seated seat(fixture_plugin("patient"));
    StopSignal stop;
    std::vector<Point> line;
    auto reply = seat.think_until("cinque-report",
                                  {&stop, [&](const Report& report) { line = report.line; }});
    stop.move_now();
    EXPECT_EQ(reply.get(), "a1");
    EXPECT_THAT(line, ElementsAre(at("a1"))); // Without the point that is off the board.
}

TEST(ContainedPlugin, AnAbandonedRequestReturnsEvenFromAHungChild) {
    const Seated seat(fixture_plugin("hang") + ",after=1");
    StopSignal stop;
    auto reply = seat.think_until("hanging", {&stop});
    stop.abandon();
    EXPECT_EQ(reply.get(), "error: hang was interrupted.");
    EXPECT_EQ(seat.answer(""), "a1");
}

TEST(ContainedPlugin, KeepsItsChildWhenTheThreadThatStartedItEnds) {
    const Seated seat(fixture_plugin("sound"));
    for (const char* moves : {"h8", "h8 a1 i9", "i9"}) {
        std::async(std::launch::async, [&] { return seat.answer(moves); }).wait();
    }
    EXPECT_EQ(seat.count_in_log("> START"), 1);
    EXPECT_EQ(seat.count_in_log("< 0,14"), 2);
}

TEST(ContainedPlugin, PlaysTheSameMovesAsInProcessThroughUndoAndNewGames) {
    // The second counts its moves, so it shows when instances are made.
    for (const std::string& spec : {std::string("easy"), fixture_plugin("sharer")}) {
        const Seated inside(spec, patient_settings(Hosting::in_process));
        const Seated contained(spec, patient_settings(Hosting::contained));
        for (const int size : {15, 15, 9}) {
            inside.player->new_game();
            contained.player->new_game();
            Game game(size, Rule::standard);
            for (int step = 1; step <= 12 && !game.is_over(); ++step) {
                const Request request{game.position(), {}, ~std::uint64_t{0} - 7};
                const Reply reply = ask(*inside.player, request);
                ASSERT_EQ(outcome_of(ask(*contained.player, request)), outcome_of(reply));
                game.play(reply.point());
                game.go_to(game.cursor() - (step % 5 == 0 ? 2 : 0));
            }
        }
    }
}

TEST(FrozenPlugin, FromTheFirstReleaseGetsEveryFieldBothWays) {
    Request request{Position(19, Rule::standard),
                    {Milliseconds(5000), Milliseconds(6000), Milliseconds(70), 800, 900, 3},
                    42};
    request.position.set_up({at("c4"), Stone::white});
    request.position.set_to_move(Stone::white);
    for (const Hosting hosting : {Hosting::in_process, Hosting::contained}) {
        const Seated seat(to_utf8(fixture_file("frozen")) + ",mood=bold",
                          patient_settings(hosting));
        Report seen;
        const Watch watch{nullptr, [&](const Report& report) { seen = report; }};
        EXPECT_EQ(outcome_of(ask(*seat.player, request, watch)), "d4");
        EXPECT_THAT(seat.log.text(), HasSubstr("frozen, 1 option: mood=bold"));
        EXPECT_THAT(seat.log.text(), HasSubstr("size 19 rule 2 side 2 last 2,3,2 lines 3 seed 42 "
                                               "limits 5000 6000 70 800 900 stop 0"));
        EXPECT_THAT(seen, testing::FieldsAre(1, 2, 4, -3, 0.5, -6, ElementsAre(at("d4"))));
        EXPECT_EQ(outcome_of(ask(*seat.player, {Position(15, Rule::standard)})),
                  "error: Frozen failed: it only answers");
    }
}

// Nothing where the system has no /proc.
std::ptrdiff_t entries_in(const Path& folder) {
    std::error_code missing;
    return std::distance(std::filesystem::directory_iterator(folder, missing), {});
}

std::ptrdiff_t open_descriptors() {
#ifdef _WIN32
    return 0; // Not counted: Wine would show its own.
#else
    return entries_in("/proc/self/fd");
#endif
}

// Running or not yet reaped.
std::string children_of_this_process() {
    std::string children;
    std::error_code missing;
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", missing)) {
        std::string ids;
        std::getline(std::ifstream(thread.path() / "children"), ids);
        children += ids;
    }
    return children;
}

#ifdef _WIN32
constexpr int one_game_in = 10; // Wine is too slow to start a thousand processes.
#else
constexpr int one_game_in = 1;
#endif

// Under AddressSanitizer this shows that no memory is lost either.
TEST(FaultyGames, AThousandLeakNoProcessDescriptorOrFile) {
    struct Culprit {
        std::string spec;
        FaultKind kind;
        int games;
    };
    const std::ptrdiff_t descriptors = open_descriptors();
    const TemporaryFolder folder;
    const Path plugin = folder.path() / fixture_file("faults").filename();
    std::filesystem::copy_file(fixture_file("faults"), plugin);
    const auto faulty = [&](const std::string& id) {
        return to_utf8(plugin) + '#' + id + ",after=3";
    };
    int games = 0;
    for (const Culprit& culprit :
         std::vector<Culprit>{{faulty("exit"), FaultKind::crash, 40},
                              {faulty("hang"), FaultKind::time, 20},
                              {faulty("throw"), FaultKind::error, 250},
                              {faulty("illegal"), FaultKind::illegal_move, 250},
                              {fixture_engine("crash"), FaultKind::crash, 100},
                              {fixture_engine("hang"), FaultKind::time, 40},
                              {fixture_engine("endless"), FaultKind::protocol, 50},
                              {fixture_engine("garbage"), FaultKind::protocol, 50},
                              {fixture_engine("error"), FaultKind::error, 100},
                              {fixture_engine("illegal"), FaultKind::illegal_move, 100}}) {
        const bool hangs = culprit.kind == FaultKind::time;
        const Seated seat(culprit.spec,
                          hangs ? PlayerSettings{.time_margin = {}} : patient_settings());
        for (int count = 0; count < culprit.games / one_game_in; ++count, ++games) {
            seat.player->new_game();
            ASSERT_THAT(seat.answer("h8 a1 i9", {.move_time = Milliseconds(0)}),
                        StartsWith(std::string(fault_id(culprit.kind))));
        }
    }
    EXPECT_EQ(games, 1000 / one_game_in);
    EXPECT_EQ(children_of_this_process(), "");
    EXPECT_EQ(open_descriptors(), descriptors);
    EXPECT_EQ(entries_in(folder.path()), 1);
}

} // namespace
} // namespace cinque::test
