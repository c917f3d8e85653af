// The network in floating point, as it is trained.
#pragma once

#include "plugins/master/network/weights.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace cinque::master {

static_assert(channel_count == unit_count, "the trainer holds both in Units");

// Where each table starts in Model::rows. The lines are first.
inline constexpr std::size_t first_own_row = line_count;
inline constexpr std::size_t first_foe_row = first_own_row + point_row_count;
inline constexpr std::size_t first_worth_row = first_foe_row + point_row_count;
inline constexpr std::size_t first_stone_row = first_worth_row + point_row_count;
inline constexpr std::size_t row_count = first_stone_row + stone_row_count;

// Weights' counterpart, for the weights themselves and for their gradient.
struct Model {
    Model() = default; // All zero.
    explicit Model(const Weights& weights);

    [[nodiscard]] std::unique_ptr<Weights> to_weights() const;

    // Everything but `rows`.
    std::vector<Units*> dense_rows();

    std::vector<Units> rows = std::vector<Units>(row_count); // A position uses few of these.
    Units bias{};
    std::vector<Head> heads = std::vector<Head>(situation_count);
};

// Segments whose weights are all zero, as from a file of version 1, have no gradient. This gives
// those a start, which changes no value or rating.
void start_segments(Model& model, std::uint64_t seed);

// Where learning starts: a network that knows nothing.
Model untrained_model(std::uint64_t seed);

} // namespace cinque::master
