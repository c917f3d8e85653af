// The expected figures come from SciPy 1.10: stats.norm and stats.binomtest for the intervals, and
// a general optimiser (optimize.minimize) for the likelihoods and the ratings.
#include "core/arena/statistics/elo_curve.hpp"
#include "core/arena/statistics/ratings.hpp"
#include "core/arena/statistics/sprt.hpp"

#include <cinque/random.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace cinque {
namespace {

// Half of the openings decide the game for one colour, whoever plays it. Of the other games, a
// tenth are drawn. Statistics on single games would get this wrong.
std::size_t simulated_pair(double elo, Random& random) {
    if (random.below(2) == 0) {
        return 2;
    }
    const double win = 2 * expected_score(elo) - 0.5 - 0.05;
    std::size_t half_points = 0;
    for (int game = 0; game < 2; ++game) {
        const double luck = random.fraction();
        half_points += (luck < win ? 1U : 0U) + (luck < win + 0.1 ? 1U : 0U);
    }
    return half_points;
}

PairCounts simulated_pairs(double elo, int count, Random& random) {
    PairCounts pairs{};
    for (int pair = 0; pair < count; ++pair) {
        ++pairs[simulated_pair(elo, random)];
    }
    return pairs;
}

TEST(Statistics, AgreeWithIndependentlyComputedValues) {
    struct Case {
        PairCounts pairs;
        double elo, low, high, superiority, llr;
    };
    for (const Case& known :
         {Case{{5, 20, 40, 25, 10}, 26.106693, -8.457048, 61.195802, 0.930535, 1.061970},
          Case{{30, 2, 140, 3, 25}, -7.818620, -33.433169, 17.711078, 0.274073, -3.922812}}) {
        const EloEstimate estimate = estimate_elo(known.pairs).value();
        EXPECT_NEAR(estimate.elo.value(), known.elo, 1e-5);
        EXPECT_NEAR(estimate.low.value(), known.low, 1e-5);
        EXPECT_NEAR(estimate.high.value(), known.high, 1e-5);
        EXPECT_NEAR(estimate.superiority, known.superiority, 1e-5);
        EXPECT_NEAR(evaluate_sprt({0, 30}, known.pairs).llr, known.llr, 1e-5);
    }
    EXPECT_NEAR(evaluate_sprt({0, 30}, {0, 0, 12, 0, 8}).llr, 1.652473, 1e-5);
}

TEST(Statistics, GiveACleanSweepOnlyALowerBound) {
    const EloEstimate estimate = estimate_elo({0, 0, 0, 0, 10}).value();
    EXPECT_FALSE(estimate.elo);
    EXPECT_FALSE(estimate.high);
    EXPECT_NEAR(estimate.low.value(), 140.217162, 1e-5);
    EXPECT_LT(estimate.superiority, 1);
}

TEST(Statistics, DoNotTakeEqualPairsForCertainty) {
    const EloEstimate estimate = estimate_elo({0, 0, 10, 0, 0}).value();
    EXPECT_EQ(estimate.elo, 0);
    EXPECT_NEAR(estimate.low.value(), -110.791506, 1e-5);
    EXPECT_NEAR(estimate.high.value(), 110.791506, 1e-5);
    EXPECT_EQ(estimate.superiority, 0.5);
    EXPECT_FALSE(estimate_elo({}));
}

TEST(Statistics, TheIntervalCoversTheTrueEloNineteenTimesInTwenty) {
    constexpr int matches = 4000;
    Random random(1);
    for (const double elo : {0.0, 40.0, -120.0}) {
        int covered = 0;
        for (int match = 0; match < matches; ++match) {
            const EloEstimate estimate = estimate_elo(simulated_pairs(elo, 100, random)).value();
            covered += estimate.low.value() <= elo && elo <= estimate.high.value() ? 1 : 0;
        }
        RecordProperty("covered_of_4000_at_" + std::to_string(std::lround(elo)), covered);
        EXPECT_NEAR(covered, 0.95 * matches, 0.015 * matches) << "at " << elo << " Elo";
    }
}

TEST(Statistics, OnePairThatDiffersDoesNotNarrowTheInterval) {
    EXPECT_LT(estimate_elo({0, 0, 0, 1, 49})->low.value(),
              estimate_elo({0, 0, 0, 0, 50})->low.value());
    const EloEstimate splits = estimate_elo({0, 0, 49, 1, 0}).value();
    EXPECT_LT(splits.low.value(), -20);
    EXPECT_GT(splits.high.value(), 25);
    EXPECT_LT(estimate_elo({0, 0, 0, 1, 1})->superiority, 0.975);
}

// The exact chance that the interval covers the truth, if a `share` of 50 pairs has a rare result.
double coverage_with(std::size_t usual, std::size_t rare, double share) {
    constexpr int count = 50;
    const double elo = elo_for_score(std::lerp(pair_score(usual), pair_score(rare), share)).value();
    double covered = 0;
    double chance = std::pow(1 - share, count);
    for (int seen = 0; seen <= count; ++seen) {
        PairCounts pairs{};
        pairs[usual] = count - seen;
        pairs[rare] = seen;
        const EloEstimate found = estimate_elo(pairs).value();
        covered += found.low.value_or(elo) <= elo && elo <= found.high.value_or(elo) ? chance : 0;
        chance *= share / (1 - share) * (count - seen) / (seen + 1);
    }
    return covered;
}

TEST(Statistics, TheIntervalAlsoCoversLopsidedAndMostlySplitMatches) {
    using Results = std::pair<std::size_t, std::size_t>;
    for (const auto& [usual, rare] : {Results{4, 0}, {4, 2}, {4, 3}, {2, 3}, {2, 4}}) {
        for (const double share : {0.01, 0.03, 0.06, 0.09, 0.12, 0.15, 0.2, 0.3}) {
            EXPECT_GT(coverage_with(usual, rare, share), 0.92)
                << usual << ' ' << rare << ' ' << share;
        }
    }
}

TEST(Sprt, KeepsItsErrorRates) {
    constexpr int runs = 1000;
    const Sprt test{0, 60, 0.05, 0.10};
    Random random(2);
    const auto share_of = [&](SprtVerdict wrong, double elo) {
        int count = 0;
        for (int run = 0; run < runs; ++run) {
            PairCounts pairs{};
            SprtVerdict verdict = SprtVerdict::undecided;
            while (verdict == SprtVerdict::undecided) {
                ++pairs[simulated_pair(elo, random)];
                verdict = evaluate_sprt(test, pairs).verdict;
            }
            count += verdict == wrong ? 1 : 0;
        }
        RecordProperty("wrong_of_1000_at_" + std::to_string(std::lround(elo)), count);
        return static_cast<double>(count) / runs;
    };
    // The last pair overshoots its bound, so the true rates are a little below the stated ones.
    EXPECT_NEAR(share_of(SprtVerdict::h1, test.elo0), 0.04, 0.02);
    EXPECT_NEAR(share_of(SprtVerdict::h0, test.elo1), 0.08, 0.03);
}

TEST(Sprt, EndsEvenIfEveryPairIsAlike) {
    EXPECT_EQ(evaluate_sprt({0, 30}, {0, 0, 0, 0, 3}).verdict, SprtVerdict::undecided);
    EXPECT_EQ(evaluate_sprt({0, 30}, {0, 0, 0, 0, 40}).verdict, SprtVerdict::h1);
    EXPECT_EQ(evaluate_sprt({0, 30}, {0, 0, 40, 0, 0}).verdict, SprtVerdict::h0);
    EXPECT_EQ(evaluate_sprt({0, 30}, {40, 0, 0, 0, 0}).verdict, SprtVerdict::h0);
}

TEST(Ratings, AgreeWithIndependentlyComputedValues) {
    const std::vector<Encounter> encounters{
        {0, 1, {2, 3, 10, 6, 9}}, {0, 2, {1, 0, 6, 5, 18}}, {1, 2, {4, 2, 12, 4, 8}}};
    const std::vector<Rating> known{{116.5799, 42.0141}, {-14.6619, 40.6043}, {-101.9180, 42.0452}};
    const std::vector<Rating> ratings = fit_ratings(3, encounters);
    for (std::size_t player = 0; player < known.size(); ++player) {
        EXPECT_NEAR(ratings[player].elo, known[player].elo, 1e-3);
        EXPECT_NEAR(ratings[player].margin, known[player].margin, 1e-3);
    }
}

TEST(Ratings, CoverTheTruthNineteenTimesInTwenty) {
    Random random(3);
    int covered = 0;
    for (int gauntlet = 0; gauntlet < 1000; ++gauntlet) {
        // The players are +50, -10 and -40.
        const std::vector<Encounter> encounters{{0, 1, simulated_pairs(60, 100, random)},
                                                {0, 2, simulated_pairs(90, 100, random)}};
        const Rating last = fit_ratings(3, encounters).back();
        covered += std::abs(last.elo + 40) <= last.margin ? 1 : 0;
    }
    EXPECT_NEAR(covered, 950, 20);
}

TEST(Ratings, StayFiniteForAnUnbeatenPlayer) {
    const std::vector<Encounter> sweeps{{0, 1, {0, 0, 0, 0, 500'000}}, {1, 2, {}}};
    const std::vector<Rating> ratings = fit_ratings(3, sweeps);
    EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 400 * std::log10(2'000'001.0), 0.01);
}

TEST(EloCurve, StaysSmallAndEndsAtTheNewestPair) {
    EloCurve curve;
    PairCounts pairs{};
    for (std::size_t pair = 0; pair < 5001; ++pair) {
        ++pairs[pair % 5];
        curve.note(pairs);
        curve.note(pairs);
        ASSERT_EQ(curve.points().back().games, 2 * count_pairs(pairs));
        ASSERT_LE(curve.points().size(), 400U);
    }
    EXPECT_GE(curve.points().size(), 200U);
}

} // namespace
} // namespace cinque
