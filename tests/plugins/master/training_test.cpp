#include "plugins/master/network/evaluator.hpp"
#include "plugins/master/train/fit.hpp"
#include "plugins/master/train/line_traits.hpp"
#include "plugins/master/train/self_play.hpp"
#include "plugins/master/train/unit_math.hpp"
#include "tests/core/system/error_text.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

namespace cinque::master {
namespace {

using test::at;
using testing::HasSubstr;

std::vector<Sample> samples_of_a_game() {
    std::vector<Sample> samples;
    add_samples(play_self(shipped_weights(), 100, 3), samples);
    return samples;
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

TEST(Training, ValuesAPositionAsTheEngineDoes) {
    const Model model(shipped_weights());
    const std::vector<Sample> samples = samples_of_a_game();
    ASSERT_FALSE(samples.empty());
    for (const Sample& sample : samples) {
        PatternBoard board{Position(sample.size)};
        for (const Cell cell : std::span(*sample.game).first(sample.stone_count)) {
            board.play(cell);
        }
        Evaluator evaluator(shipped_weights(), usable_kernels().front());
        evaluator.start_from(board, 0);
        Loss loss;
        EXPECT_NEAR(Pass().forward(model, sample, loss), evaluator.value(board), 0.001);
    }
}

TEST(Training, TheGradientForetellsHowTheLossChanges) {
    const Sample sample = samples_of_a_game().at(0);
    Model model = untrained_model(1);
    Pass pass;
    const auto loss_now = [&] {
        Loss loss;
        pass.forward(model, sample, loss);
        return loss.value + policy_share * loss.policy;
    };
    const double before = loss_now();
    Model gradient;
    pass.backward(model, gradient);

    constexpr float step = 1e-4F;
    double foretold = 0;
    const auto descend = [&](Units& weights, const Units& slopes) {
        add_to(weights, slopes, -step);
        for (const float slope : slopes) {
            foretold += step * slope * slope;
        }
    };
    const std::vector<Units*> rows = model.dense_rows();
    const std::vector<Units*> slopes = gradient.dense_rows();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        descend(*rows[row], *slopes[row]);
    }
    const LineTraits traits;
    for (std::size_t line = 0; line < line_count; ++line) {
        if (traits.has_stones[line]) {
            descend(model.lines[line], gradient.lines[line]);
        }
    }
    EXPECT_NEAR((before - loss_now()) / foretold, 1, 0.05);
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
