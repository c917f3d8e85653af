// The network in floating point, as it is trained.
#pragma once

#include "plugins/master/network/weights.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace cinque::master {

static_assert(channel_count == unit_count, "the trainer holds both in Units");

// Weights' counterpart, for the weights themselves and for their gradient.
struct Model {
    Model() = default; // All zero.
    explicit Model(const Weights& weights);

    [[nodiscard]] std::unique_ptr<Weights> to_weights() const;

    // Everything but the lines.
    std::vector<Units*> dense_rows();

    std::vector<Units> lines = std::vector<Units>(line_count);
    Units bias{};
    Head head{};
};

// Where learning starts: a network that knows nothing.
Model untrained_model(std::uint64_t seed);

} // namespace cinque::master
