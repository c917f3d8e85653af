#include "plugins/master/train/optimiser.hpp"

#include "plugins/master/train/unit_math.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace cinque::master {
namespace {

constexpr float mean_decay = 0.9F;
constexpr float square_decay = 0.99F;
// Keeps the moments from decaying into denormal numbers, which are slow.
constexpr float least_slope = 1e-12F;

// Adam would give a line that was seen once a full step, and so learn the noise.
constexpr float calm_of_lines = 0.3F;
constexpr float calm_of_head = 0.01F;
// A line moves by the steps of all its parts.
constexpr float rate_of_parts = 0.5F;

bool is_zero(const Units& units) {
    float size = 0;
    for (const float unit : units) {
        size += std::abs(unit);
    }
    return size == 0;
}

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

Optimiser::Optimiser(Model& model, const LineTraits& traits)
    : model_(model), traits_(traits), dense_moments_(model.dense_rows().size()),
      part_moments_(traits.part_count), part_steps_(traits.part_count - line_count) {}

void Optimiser::step(Model& gradient, float rate) {
    const std::vector<Units*> rows = model_.dense_rows();
    const std::vector<Units*> slopes = gradient.dense_rows();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        add_to(*rows[row], dense_moments_[row].advance(*slopes[row], rate, calm_of_head));
        *slopes[row] = {};
    }

    const float part_rate = rate * rate_of_parts;
    const auto shared_parts = [this](std::size_t line) {
        return std::span(traits_.parts[line]).subspan<1>();
    };
    std::fill(part_steps_.begin(), part_steps_.end(), Units{});
    for (std::size_t line = 0; line < line_count; ++line) {
        Units& slope = gradient.lines[line];
        if (traits_.has_stones[line] && !is_zero(slope)) {
            for (const std::uint32_t part : shared_parts(line)) {
                add_to(part_steps_[part - line_count], slope);
            }
            add_to(model_.lines[line],
                   part_moments_[line].advance(slope, part_rate, calm_of_lines));
        }
        slope = {};
    }
    for (std::size_t part = 0; part < part_steps_.size(); ++part) {
        part_steps_[part] =
            part_moments_[line_count + part].advance(part_steps_[part], part_rate, calm_of_lines);
    }
    for (std::size_t line = 0; line < line_count; ++line) {
        if (traits_.has_stones[line]) {
            Units moved = model_.lines[line];
            for (const std::uint32_t part : shared_parts(line)) {
                add_to(moved, part_steps_[part - line_count]);
            }
            model_.lines[line] = moved;
        }
    }
}

} // namespace cinque::master
