// The network's learned numbers, and their file. docs/master.md describes both.
#pragma once

#include "plugins/master/network/line_index.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace cinque::master {

inline constexpr std::size_t channel_count = 32;                // In one side's view of a point.
inline constexpr std::size_t feature_count = 2 * channel_count; // The mover's view, then the other.
inline constexpr std::size_t unit_count = 32;                   // In a layer.

// A point's channels are integers. This one stands for 1, where they are also clipped.
inline constexpr int channel_one = 512;
// The most that a line may add to a channel, so that a point's sum fits 16 bits.
inline constexpr int largest_line_weight = 12 * channel_one;
// The layers see the board's sum of each channel, times this.
inline constexpr float pool_factor = 1.0F / 8;

struct alignas(64) Channels : std::array<std::int16_t, channel_count> {};
struct alignas(64) Units : std::array<float, unit_count> {};

template <std::size_t Inputs>
struct Layer {
    std::array<Units, Inputs> weights;
    Units bias;
};

// What follows the sum over the board.
struct Head {
    Layer<feature_count> first;
    Layer<unit_count> second;
    Units value;                             // From `second` to the log-odds that the mover wins.
    std::array<Layer<unit_count>, 2> policy; // From `first` to what each view's channels are worth.
};

struct Weights {
    // What a line adds to the channels of its centre. A line without stones adds nothing.
    std::array<Channels, line_count> lines;
    Channels bias;
    Head head;
};

// Throws std::runtime_error with the reason if `bytes` are not a weights file.
std::unique_ptr<Weights> decode_weights(std::string_view bytes);
std::string encode_weights(const Weights& weights);

// `path` is UTF-8. The error names the file.
std::unique_ptr<Weights> load_weights(const std::string& path);

// The weights that are compiled in.
const Weights& shipped_weights();

} // namespace cinque::master
