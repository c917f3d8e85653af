#include "plugins/master/train/optimiser.hpp"

#include "plugins/master/train/unit_math.hpp"

#include <algorithm>
#include <cmath>

namespace cinque::master {
namespace {

constexpr float mean_decay = 0.9F;
constexpr float square_decay = 0.99F;
// Keeps the moments from decaying into denormal numbers, which are slow.
constexpr float least_slope = 1e-12F;

// Adam would give a row that was seen once a full step, and so learn the noise.
constexpr float calm_of_rows = 0.3F;
constexpr float calm_of_head = 0.01F;
// A row moves by the steps of all its parts.
constexpr float rate_of_parts = 0.5F;

} // namespace

Units Optimiser::Moments::advance(const Units& slopes, float rate, float calm) {
    Units change;
    for (std::size_t index = 0; index < unit_count; ++index) {
        const float slope = slopes[index] + least_slope;
        mean[index] = mean_decay * mean[index] + (1 - mean_decay) * slope;
        square[index] = square_decay * square[index] + (1 - square_decay) * slope * slope;
        change[index] = -rate * mean[index] / (std::sqrt(square[index]) + calm);
    }
    return change;
}

Optimiser::Optimiser(Model& model, const RowTraits& traits)
    : model_(model), traits_(traits), dense_moments_(model.dense_rows().size()),
      row_moments_(row_count), trait_moments_(traits.count), trait_steps_(traits.count) {}

void Optimiser::step(Model& gradient, float rate) {
    const std::vector<Units*> rows = model_.dense_rows();
    const std::vector<Units*> slopes = gradient.dense_rows();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        add_to(*rows[row], dense_moments_[row].advance(*slopes[row], rate, calm_of_head));
        *slopes[row] = {};
    }

    const float part_rate = rate * rate_of_parts;
    std::fill(trait_steps_.begin(), trait_steps_.end(), Units{});
    for (std::size_t row = 0; row < row_count; ++row) {
        Units& slope = gradient.rows[row];
        if (traits_.is_learned[row] && !is_zero(slope)) {
            for (const std::uint32_t trait : traits_.of_row[row]) {
                add_to(trait_steps_[trait], slope);
            }
            add_to(model_.rows[row], row_moments_[row].advance(slope, part_rate, calm_of_rows));
        }
        slope = {};
    }
    for (std::size_t trait = 0; trait < traits_.count; ++trait) {
        trait_steps_[trait] =
            trait_moments_[trait].advance(trait_steps_[trait], part_rate, calm_of_rows);
    }
    for (std::size_t row = 0; row < row_count; ++row) {
        if (traits_.is_learned[row]) {
            Units moved = model_.rows[row];
            for (const std::uint32_t trait : traits_.of_row[row]) {
                add_to(moved, trait_steps_[trait]);
            }
            model_.rows[row] = moved;
        }
    }
}

} // namespace cinque::master
