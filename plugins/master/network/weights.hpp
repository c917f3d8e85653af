// The network's learned numbers, and their file. docs/master.md describes both.
#pragma once

#include "plugins/master/network/line_index.hpp"
#include "plugins/master/network/segment_index.hpp"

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
// The same for a segment, which adds up as many as eleven rows.
inline constexpr int largest_segment_weight = 5 * channel_one;
// What a channel is worth to a move's rating is an integer too, in which this stands for 1.
inline constexpr int worth_one = 32;

// The layers see each channel's sum over the points, and over the segments, times these.
inline constexpr float pool_factor = 1.0F / 8;
inline constexpr float segment_pool_factor = 1.0F / 4;
// For each view, the sums of its segments' channels and then their maxima.
inline constexpr std::size_t segment_feature_count = 4 * channel_count;

struct alignas(64) Channels : std::array<std::int16_t, channel_count> {};
struct alignas(64) Units : std::array<float, unit_count> {};

template <std::size_t Inputs>
struct Layer {
    std::array<Units, Inputs> weights;
    Units bias;
};

// Positions of different kinds call for different judgement, so each kind has its own head.
enum class Situation : std::uint8_t {
    early,
    late,
    under_combination, // The waiting side could make a four-three or a double three.
    under_three,
};
inline constexpr std::size_t situation_count = 4;

// What follows the pooling over the board.
struct Head {
    Layer<feature_count> first;
    Layer<unit_count> second;
    Units value;                             // From `second` to the log-odds that the mover wins.
    std::array<Layer<unit_count>, 2> policy; // From `first` to what each view's channels are worth.
    std::array<Units, segment_feature_count> from_segments; // More inputs of `first`.
};

struct SegmentWeights {
    // What a segment's stones add to its channels, and what each of its free points adds.
    std::array<Channels, stone_row_count> stones;
    std::array<Channels, point_row_count> own;
    std::array<Channels, point_row_count> foe;
    // What those channels are worth to such a point as a move, by its own row.
    std::array<Channels, point_row_count> worths;
};

struct Weights {
    // What a line adds to the channels of its centre. A line without stones adds nothing.
    std::array<Channels, line_count> lines;
    Channels bias;
    std::array<Head, situation_count> heads;
    SegmentWeights segments;
};

// Throws std::runtime_error with the reason if `bytes` are not a weights file.
std::unique_ptr<Weights> decode_weights(std::string_view bytes);
std::string encode_weights(const Weights& weights);

// `path` is UTF-8. The error names the file.
std::unique_ptr<Weights> load_weights(const std::string& path);

// The weights that are compiled in.
const Weights& shipped_weights();

} // namespace cinque::master
