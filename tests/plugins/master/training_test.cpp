#include "plugins/master/board/moves.hpp"
#include "plugins/master/network/evaluator.hpp"
#include "plugins/master/train/fit.hpp"
#include "plugins/master/train/row_traits.hpp"
#include "plugins/master/train/self_play.hpp"
#include "plugins/master/train/unit_math.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace cinque::master {
namespace {

using test::at;
using testing::HasSubstr;

std::vector<Sample> samples_of_a_game() {
    std::vector<Sample> samples;
    add_samples(play_self(shipped_weights(), 100, 3), samples);
    return samples;
}

PatternBoard board_of(const Sample& sample) {
    PatternBoard board{Position(sample.size, sample.rule)};
    for (const Cell cell : std::span(*sample.game).first(sample.stone_count)) {
        board.play(cell);
    }
    return board;
}

// It has a best move, and segments of both sides.
Sample busy_sample() {
    std::vector<Segment> segments;
    for (const Sample& sample : samples_of_a_game()) {
        find_segments(board_of(sample), scalar_kernels(), segments);
        const auto of_mover = std::ranges::count(segments, 0, &Segment::view);
        if (sample.best != no_cell && of_mover > 2 && std::ssize(segments) - of_mover > 2) {
            return sample;
        }
    }
    throw std::logic_error("the game has no such position");
}

// The cross-entropy of the engine's ratings, or 0 without a best move.
double policy_loss(Evaluator& evaluator, const PatternBoard& board, Cell best) {
    std::vector<RatedMove> moves;
    for (const Cell cell : sensible_moves(board)) {
        moves.push_back({cell, 0});
    }
    evaluator.rate(board, moves);
    double total = 0;
    double of_best = 0;
    for (const RatedMove move : moves) {
        total += std::exp(move.rating);
        of_best += move.cell == best ? std::exp(move.rating) : 0;
    }
    return best == no_cell ? 0 : std::log(total / of_best);
}

TEST(GameLog, ReadsItsFirstVersionAndNamesABadLine) {
    const std::string header = "Cinque self-play 1 nodes=5\n";
    const std::string line = "15 standard h8 i9:35 h10:-20:h7\n";
    const LoggedGame game{
        15,
        Rule::standard,
        {{at("h8"), at("h8"), std::nullopt}, {at("i9"), at("i9"), 35}, {at("h10"), at("h7"), -20}}};
    EXPECT_THAT(parse_games(header + line + "15 free", "a"), testing::ElementsAre(game));
    EXPECT_EQ(format_game(game), line);
    for (const char* bad : {"\n", "4 freestyle\n", "15 renju\n", "15 standard h8 h8\n",
                            "15 standard h8:x\n", "15 standard z30\n"}) {
        EXPECT_EQ(test::error_text([&] { parse_games(header + line + bad, "a"); }),
                  "Line 3 of a is not a game.");
    }
}

TEST(SelfPlay, GoesOnAfterATornLineAndItsShardsMakeTheWhole) {
    const test::TemporaryFolder folder;
    const auto play = [&](std::string_view name, SelfPlayPlan plan) {
        run_self_play(shipped_weights(), plan, folder / name);
        return parse_games(read_game_log(folder / name), name);
    };
    const std::vector<LoggedGame> whole = play("whole", {4, 30});
    ASSERT_EQ(whole.size(), 4U);

    const std::string text = read_game_log(folder / "whole");
    write_file(folder / "torn", text.substr(0, text.size() * 2 / 3));
    EXPECT_EQ(play("torn", {4, 30}), whole);
    EXPECT_THAT(play("even", {4, 30, 1, {2, 2}}), testing::ElementsAre(whole[1], whole[3]));
    EXPECT_THAT(test::error_text([&] { play("whole", {4, 31}); }), HasSubstr("other settings"));
}

TEST(Training, ValuesAPositionAndItsMovesAsTheEngineDoes) {
    const Model model(shipped_weights());
    const std::vector<Sample> samples = samples_of_a_game();
    ASSERT_FALSE(samples.empty());
    for (const Sample& sample : samples) {
        const PatternBoard board = board_of(sample);
        Evaluator evaluator(shipped_weights(), usable_kernels().front());
        evaluator.start_from(board, 0);
        Loss loss;
        EXPECT_NEAR(Pass().forward(model, sample, loss), evaluator.value(board), 0.001);
        // The engine rounds what it multiplies.
        EXPECT_NEAR(loss.policy, policy_loss(evaluator, board, sample.best), 0.2);
    }
}

TEST(Training, StartsTheSegmentsOfOldWeightsWithoutChangingAnOpinion) {
    const auto old = std::make_unique<Weights>(shipped_weights());
    std::memset(&old->segments, 0, sizeof(SegmentWeights));
    for (Head& head : old->heads) {
        head.from_segments = {};
    }
    const Model before(*old);
    Model started = before;
    start_segments(started, 1);

    const Sample sample = busy_sample();
    Pass pass;
    Loss loss_before;
    Loss loss;
    const float value_before = pass.forward(before, sample, loss_before);
    EXPECT_EQ(pass.forward(started, sample, loss), value_before);
    EXPECT_EQ(loss.policy, loss_before.policy);
    Model gradient;
    pass.backward(started, gradient);
    EXPECT_NE(gradient.heads[head_for(board_of(sample))].from_segments, Head().from_segments);

    Model trained(shipped_weights());
    start_segments(trained, 1);
    EXPECT_TRUE(trained.rows == Model(shipped_weights()).rows);
}

// Of the weights that `part` picks: how far the loss falls in a small step down their gradient,
// over how far the gradient says that it will.
template <class Part>
double fall_over_foretold(Part part) {
    const Sample sample = busy_sample();
    Model model = untrained_model(1);
    // Or the ratings would pass nothing back to the segments.
    for (std::size_t row = first_worth_row; row < first_stone_row; ++row) {
        model.rows[row].fill(static_cast<float>(row % 7) / 100);
    }
    Pass pass;
    const auto loss_now = [&] {
        Loss loss;
        pass.forward(model, sample, loss);
        return loss.value + policy_share * loss.policy;
    };
    const double before = loss_now();
    Model gradient;
    pass.backward(model, gradient);

    const std::vector<Units*> rows = part(model);
    const std::vector<Units*> slopes = part(gradient);
    float square = 0;
    for (const Units* slope : slopes) {
        square += dot(*slope, *slope);
    }
    constexpr float foretold = 1e-4F;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        add_to(*rows[row], *slopes[row], -foretold / square);
    }
    return (before - loss_now()) / foretold;
}

TEST(Training, TheGradientOfEachTableForetellsHowTheLossChanges) {
    EXPECT_NEAR(fall_over_foretold([](Model& model) { return model.dense_rows(); }), 1, 0.05);
    const RowTraits traits;
    const std::array<std::size_t, 6> starts{
        0, first_own_row, first_foe_row, first_worth_row, first_stone_row, row_count};
    for (std::size_t table = 0; table + 1 < starts.size(); ++table) {
        const auto learned_rows = [&](Model& model) {
            std::vector<Units*> rows;
            for (std::size_t row = starts[table]; row < starts[table + 1]; ++row) {
                if (traits.is_learned[row]) {
                    rows.push_back(&model.rows[row]);
                }
            }
            return rows;
        };
        EXPECT_NEAR(fall_over_foretold(learned_rows), 1, 0.05) << table;
    }
}

TEST(Training, LearnsAndGoesOnAfterAnInterruptionToTheSameWeights) {
    const test::TemporaryFolder folder;
    run_self_play(shipped_weights(), {60, 20}, folder / "games");
    const FitPlan plan{.games = {folder / "games"}, .epochs = 3, .rate = 0.03F};
    const std::unique_ptr<Weights> start = untrained_model(1).to_weights();

    std::vector<double> losses;
    fit(*start, plan, folder / "whole",
        [&](const EpochResult& result) { losses.push_back(result.held_out.policy); });
    EXPECT_LT(losses.back(), losses.front());

    const auto interrupt = [](const EpochResult& result) {
        if (result.epoch == 1) {
            throw Error(message("Stopped."));
        }
    };
    EXPECT_THROW(fit(*start, plan, folder / "cut", interrupt), Error);
    fit(*start, plan, folder / "cut", interrupt);
    EXPECT_TRUE(read_file(folder / "cut", 4 * mebibyte) ==
                read_file(folder / "whole", 4 * mebibyte));
}

} // namespace
} // namespace cinque::master
