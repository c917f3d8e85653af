#include "core/analysis/analysis_keeper.hpp"
#include "core/records/formats.hpp"
#include "core/records/sgf/sgf.hpp"
#include "tests/core/session/session_rig.hpp"

#include <gmock/gmock.h>

namespace cinque::test {
namespace {

class TheAnalysisKeeper : public testing::Test, protected SessionRig {
protected:
    [[nodiscard]] Position position() const { return session->tree().game().position(); }

    void learn(const std::vector<Candidate>& moves) {
        const auto judge = std::make_shared<Judge>();
        AnalysisKeeper keeper(executor, *session, judge);
        keeper.follow(position());
        judge->add_search(position(), {{5000, 2}, moves});
        keeper.take_news();
        executor.pass(Milliseconds(1000));
    }

    // What a judge that has searched nothing knows of the position on the board.
    std::vector<Candidate> recalled() {
        const auto judge = std::make_shared<Judge>();
        AnalysisKeeper keeper(executor, *session, judge);
        keeper.follow(position());
        problem = render(keeper.problem());
        return judge->known(position()).value_or(Evaluation()).moves;
    }

    void open_with(const std::string& saved) {
        session->open(read_games("(;GM[4]SZ[15]RU[freestyle];B[hh]CQAN[" + saved + "])")
                          .at(0)
                          .record.value());
    }

    const std::vector<Candidate> found{{{0.4}, parse_points("j9 k10")},
                                       {Value::loss_in(7), parse_points("c2")}};
    std::string problem;
};

TEST_F(TheAnalysisKeeper, BringsAnEvaluationBackAfterARestartAndFromAFile) {
    session->open(Record(game_of("h8 i10")));
    learn(found);
    EXPECT_EQ(session->current().state, GameState::disposable);
    EXPECT_FALSE(session->tree().can_undo_edit());
    restart();
    EXPECT_EQ(recalled(), found);
    session->open(read_games(write_sgf(session->tree().record())).at(0).record.value());
    EXPECT_EQ(recalled(), found);
}

TEST_F(TheAnalysisKeeper, LeavesAPlayedGameAsItIs) {
    play("h8");
    const GameState state = session->current().state;
    learn(found);
    EXPECT_TRUE(session->is_played());
    EXPECT_EQ(session->current().state, state);
    EXPECT_EQ(recalled(), found);
}

TEST_F(TheAnalysisKeeper, KeepsWhatCameJustBeforeAStepButNotEveryReport) {
    session->open(Record(game_of("h8 i10")));
    const auto judge = std::make_shared<Judge>();
    AnalysisKeeper keeper(executor, *session, judge);
    const auto learn_and_step = [&](std::int64_t nodes) {
        keeper.follow(position());
        judge->add_search(position(), {{nodes, 2}, found});
        table().go_by(-1);
        keeper.follow(position());
        executor.pass(Milliseconds(1000));
        table().go_by(1);
        return session->tree().revision();
    };
    const std::uint64_t revision = learn_and_step(5000);
    EXPECT_EQ(recalled(), found);
    EXPECT_EQ(learn_and_step(6000), revision);
    EXPECT_NE(learn_and_step(12'000), revision);
    EXPECT_THAT(losses(session->tree().record(), Format::psq), testing::IsEmpty());
}

TEST_F(TheAnalysisKeeper, TurnsTheLinesWithTheGame) {
    session->open(Record(game_of("h8 i10")));
    learn(found);
    for (const Symmetry turn : all_symmetries) {
        session->edit({turn});
        std::vector<Candidate> turned = found;
        for (Candidate& move : turned) {
            move.line = apply(turn, move.line, default_board_size);
        }
        EXPECT_EQ(recalled(), turned);
        session->edit({inverse(turn)});
    }
}

TEST_F(TheAnalysisKeeper, OpensItsFirstVersionAndNamesWhatItCannotRead) {
    open_with("1,1509241445,5000 400,400 j9k10,L7 c2");
    EXPECT_EQ(recalled(), found);
    open_with("1,77,5000 400,400 j9k10");
    EXPECT_THAT(recalled(), testing::IsEmpty());
    EXPECT_EQ(problem, "");
    for (const char* damaged :
         {"", "1", "1,", "x,1509241445,5000 400", "1,1509241445,5000 400,400 h8"}) {
        open_with(damaged);
        EXPECT_THAT(recalled(), testing::IsEmpty());
        EXPECT_THAT(problem, testing::HasSubstr("damaged")) << damaged;
    }
    open_with("2,more");
    learn(found);
    EXPECT_THAT(recalled(), testing::IsEmpty());
    EXPECT_THAT(problem, testing::HasSubstr("later version"));
}

} // namespace
} // namespace cinque::test
