#include "plugins/master/train/model.hpp"

#include "plugins/master/train/row_traits.hpp"
#include "plugins/master/train/unit_math.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace cinque::master {
namespace {

// How a table's integers stand for numbers.
struct Scale {
    int one;
    long largest;
};

constexpr Scale line_scale{channel_one, largest_line_weight};
constexpr Scale segment_scale{channel_one, largest_segment_weight};
constexpr Scale worth_scale{worth_one, INT16_MAX};

void to_units(std::span<const Channels> table, Scale scale, Units* rows) {
    for (const Channels& channels : table) {
        std::transform(channels.begin(), channels.end(), rows++->begin(),
                       [scale](float weight) { return weight / static_cast<float>(scale.one); });
    }
}

void to_channels(const Units* rows, Scale scale, std::span<Channels> table) {
    for (Channels& channels : table) {
        const Units& row = *rows++;
        std::transform(row.begin(), row.end(), channels.begin(), [scale](float weight) {
            return static_cast<std::int16_t>(
                std::clamp(std::lround(weight * static_cast<float>(scale.one)), -scale.largest,
                           scale.largest));
        });
    }
}

Units scattered(Random& random, double middle, double spread) {
    Units row;
    for (float& weight : row) {
        weight = static_cast<float>(middle + spread * (2 * random.fraction() - 1));
    }
    return row;
}

} // namespace

Model::Model(const Weights& weights) : heads(weights.heads.begin(), weights.heads.end()) {
    to_units(weights.lines, line_scale, rows.data());
    to_units({&weights.bias, 1}, line_scale, &bias);
    to_units(weights.segments.stones, segment_scale, &rows[first_stone_row]);
    to_units(weights.segments.own, segment_scale, &rows[first_own_row]);
    to_units(weights.segments.foe, segment_scale, &rows[first_foe_row]);
    to_units(weights.segments.worths, worth_scale, &rows[first_worth_row]);
}

std::unique_ptr<Weights> Model::to_weights() const {
    auto weights = std::make_unique<Weights>();
    to_channels(rows.data(), line_scale, weights->lines);
    to_channels(&bias, line_scale, {&weights->bias, 1});
    to_channels(&rows[first_stone_row], segment_scale, weights->segments.stones);
    to_channels(&rows[first_own_row], segment_scale, weights->segments.own);
    to_channels(&rows[first_foe_row], segment_scale, weights->segments.foe);
    to_channels(&rows[first_worth_row], worth_scale, weights->segments.worths);
    std::copy(heads.begin(), heads.end(), weights->heads.begin());
    return weights;
}

std::vector<Units*> Model::dense_rows() {
    std::vector<Units*> dense{&bias};
    const auto add_layer = [&dense](auto& layer) {
        for (Units& row : layer.weights) {
            dense.push_back(&row);
        }
        dense.push_back(&layer.bias);
    };
    for (Head& head : heads) {
        dense.push_back(&head.value);
        add_layer(head.first);
        add_layer(head.second);
        add_layer(head.policy[0]);
        add_layer(head.policy[1]);
        for (Units& row : head.from_segments) {
            dense.push_back(&row);
        }
    }
    return dense;
}

// Each channel answers, by an amount of its own, to how much either side would make across the
// segment.
void start_segments(Model& model, std::uint64_t seed) {
    if (!std::all_of(&model.rows[first_own_row], &model.rows[first_worth_row], is_zero)) {
        return;
    }
    Random random(seed);
    for (std::size_t first = 0; first < point_row_count; first += kind_count) {
        const Units own = scattered(random, 0.15, 0.3);
        const Units foe = scattered(random, 0, 0.15);
        for (std::size_t index = 0; index < Shapes::combinations; ++index) {
            const Shapes shapes(index);
            float across = 0;
            for (const Direction direction : {1U, 2U, 3U}) {
                across += static_cast<float>(shapes[direction]) / static_cast<float>(Shape::five);
            }
            const std::size_t row = first + kind_of_point(shapes, 0);
            model.rows[first_own_row + row].fill(0.05F);
            add_to(model.rows[first_own_row + row], own, across - 0.2F);
            model.rows[first_foe_row + row] = {};
            add_to(model.rows[first_foe_row + row], foe, across);
        }
        model.rows[first_own_row + first + kind_of_stone] = {};
        model.rows[first_foe_row + first + kind_of_stone] = {};
    }
}

Model untrained_model(std::uint64_t seed) {
    Random random(seed);
    Model model;
    for (Units* row : model.dense_rows()) {
        *row = scattered(random, 0, 0.15);
    }
    // Above zero, where every channel has a gradient.
    model.bias = scattered(random, 0.1, 0.05);
    const RowTraits traits;
    for (std::size_t line = 0; line < line_count; ++line) {
        model.rows[line] = scattered(random, 0, traits.is_learned[line] ? 0.01 : 0);
    }
    start_segments(model, seed);
    return model;
}

} // namespace cinque::master
