#include "plugins/master/train/model.hpp"

#include "plugins/master/train/line_traits.hpp"

#include <cinque/random.hpp>

#include <algorithm>
#include <cmath>

namespace cinque::master {
namespace {

Units to_units(const Channels& channels) {
    Units units;
    std::transform(channels.begin(), channels.end(), units.begin(),
                   [](std::int16_t weight) { return static_cast<float>(weight) / channel_one; });
    return units;
}

Channels to_channels(const Units& units) {
    Channels channels;
    std::transform(units.begin(), units.end(), channels.begin(), [](float weight) {
        return static_cast<std::int16_t>(std::clamp<long>(
            std::lround(weight * channel_one), -largest_line_weight, largest_line_weight));
    });
    return channels;
}

} // namespace

Model::Model(const Weights& weights) : bias(to_units(weights.bias)), head(weights.head) {
    std::transform(weights.lines.begin(), weights.lines.end(), lines.begin(), to_units);
}

std::unique_ptr<Weights> Model::to_weights() const {
    auto weights = std::make_unique<Weights>();
    std::transform(lines.begin(), lines.end(), weights->lines.begin(), to_channels);
    weights->bias = to_channels(bias);
    weights->head = head;
    return weights;
}

std::vector<Units*> Model::dense_rows() {
    std::vector<Units*> rows{&bias, &head.value};
    const auto add_layer = [&rows](auto& layer) {
        for (Units& row : layer.weights) {
            rows.push_back(&row);
        }
        rows.push_back(&layer.bias);
    };
    add_layer(head.first);
    add_layer(head.second);
    add_layer(head.policy[0]);
    add_layer(head.policy[1]);
    return rows;
}

Model untrained_model(std::uint64_t seed) {
    Random random(seed);
    const auto scatter = [&random](Units& row, double middle, double spread) {
        for (float& weight : row) {
            weight = static_cast<float>(middle + spread * (2 * random.fraction() - 1));
        }
    };
    Model model;
    for (Units* row : model.dense_rows()) {
        scatter(*row, 0, 0.15);
    }
    // Above zero, where every channel has a gradient.
    scatter(model.bias, 0.1, 0.05);
    const LineTraits traits;
    for (std::size_t line = 0; line < line_count; ++line) {
        scatter(model.lines[line], 0, traits.has_stones[line] ? 0.01 : 0);
    }
    return model;
}

} // namespace cinque::master
