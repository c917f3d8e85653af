#include "core/arena/statistics/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace cinque {
namespace {

// Strengths are in natural logarithms of the odds.
constexpr double elo_per_strength = 400 / std::numbers::ln10;

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

// Gauss–Jordan elimination in place. A positive definite matrix needs no pivoting.
Matrix inverse_of(Matrix matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (double& value : matrix[pivot]) {
            value *= scale;
        }
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot) {
                continue;
            }
            const double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (std::size_t column = 0; column < matrix.size(); ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
    }
    return matrix;
}

// How an encounter's points differ from what the strengths predict.
struct Residual {
    double points = 0;
    double slope = 0;    // How fast the prediction grows with the first player's strength.
    double variance = 0; // Of the points, taken pair by pair.
};

Residual residual_of(const Encounter& encounter, const Vector& strengths) {
    const double expected = expected_score(
        elo_per_strength * (strengths[encounter.first] - strengths[encounter.second]));
    const double per_game = expected * (1 - expected);
    Residual residual{0.5 - expected, per_game, 0.25}; // The added draw.
    for (std::size_t index = 0; index < encounter.pairs.size(); ++index) {
        const auto count = static_cast<double>(encounter.pairs[index]);
        const double points = 2 * (pair_score(index) - expected);
        residual.points += count * points;
        residual.slope += count * 2 * per_game;
        residual.variance += count * points * points;
    }
    return residual;
}

// One step of Newton's method. Returns the largest change, and leaves in `response` how each
// strength answers to one more point for each player.
double improve(Vector& strengths, std::span<const Encounter> encounters, Matrix& response) {
    // Starting from ones instead of zeros holds the average at 0.
    Matrix slopes(strengths.size(), Vector(strengths.size(), 1.0));
    Vector surplus(strengths.size());
    for (const Encounter& encounter : encounters) {
        const Residual residual = residual_of(encounter, strengths);
        surplus[encounter.first] += residual.points;
        surplus[encounter.second] -= residual.points;
        slopes[encounter.first][encounter.first] += residual.slope;
        slopes[encounter.second][encounter.second] += residual.slope;
        slopes[encounter.first][encounter.second] -= residual.slope;
        slopes[encounter.second][encounter.first] -= residual.slope;
    }
    response = inverse_of(std::move(slopes));
    Vector steps;
    double largest = 0;
    for (const Vector& row : response) {
        steps.push_back(std::inner_product(row.begin(), row.end(), surplus.begin(), 0.0));
        largest = std::max(largest, std::abs(steps.back()));
    }
    for (std::size_t player = 0; player < strengths.size(); ++player) {
        strengths[player] += steps[player] / std::max(1.0, largest); // Long steps can overshoot.
    }
    return largest;
}

} // namespace

std::vector<Rating> fit_ratings(std::size_t players, std::span<const Encounter> encounters) {
    Vector strengths(players);
    Matrix response;
    for (int step = 0; step < 200 && improve(strengths, encounters, response) > 1e-9; ++step) {
    }
    Vector variances(players);
    for (const Encounter& encounter : encounters) {
        const double variance = residual_of(encounter, strengths).variance;
        for (std::size_t player = 0; player < players; ++player) {
            const double effect =
                response[player][encounter.first] - response[player][encounter.second];
            variances[player] += effect * effect * variance;
        }
    }
    std::vector<Rating> ratings;
    ratings.reserve(players);
    for (std::size_t player = 0; player < players; ++player) {
        ratings.push_back({elo_per_strength * strengths[player],
                           elo_per_strength * deviations_for_95 * std::sqrt(variances[player])});
    }
    return ratings;
}

} // namespace cinque
