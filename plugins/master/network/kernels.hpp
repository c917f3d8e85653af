// The network's inner loops, once for each set of vector instructions. All give the same results.
#pragma once

#include "plugins/master/network/segments.hpp"
#include "plugins/master/network/weights.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cinque::master {

// A point's channels before clipping, as Black sees them and as White does.
using Views = std::array<Channels, 2>;

// One of a point's lines is replaced by another. The indexes are Black's and White's.
struct LineChange {
    const Views* before;
    Views* after;
    std::array<LineIndex, 2> removed;
    std::array<LineIndex, 2> added;
};

// A move is rated by channels in 64ths and worths in 32nds, so that a rating within ±16 fits 16
// bits.
inline constexpr int rating_shift = 3;
inline constexpr int rating_one = (channel_one >> rating_shift) * worth_one;

// A row of the board, with Black's bits in its low half and White's in its high half.
using RowPair = std::uint64_t;

// Rows are worked on in whole vectors, of up to so many.
inline constexpr std::size_t rows_per_block = 8;
inline constexpr std::size_t most_rows = 4 * rows_per_block;
static_assert(most_rows >= max_board_size);

// The points that are open to a segment, and those that are marked, as in segments.hpp.
struct BoardRows {
    // Closed rows above and below the board, so that a loop may read past its edge.
    static constexpr std::size_t padding = winning_length - 1;

    std::size_t count;
    std::array<RowPair, most_rows + 2 * padding> open{};
    std::array<RowPair, most_rows + 2 * padding> marked{};
};

// The points at which the segments of one direction start.
struct SegmentStarts {
    std::uint64_t used_rows;
    std::array<RowPair, most_rows> rows;
};

// For each view, the sums of its segments' channels and then their maxima.
using SegmentPool = std::array<std::array<Channels, 2>, 2>;

struct RatedMove {
    Cell cell;
    float rating; // The logarithm of how likely it is the best move, plus a constant.
};

// A move's rating is the clipped channels of its point, and of each segment that it is in,
// times their worths. The sum is taken modulo 2 to the 16.
struct RatingInputs {
    const Views* points;
    const std::uint16_t* slots; // For each cell, its place in `points`.
    const Views* point_worths;
    std::span<const Segment> segments;
    const Channels* segment_channels;
    const Channels* segment_worths;
    Channels* segment_sums; // Room for one for each cell. All are zero before and afterwards.
};

struct Kernels {
    const char* name;

    // Applies the changes in order, and writes how much the clipped channels grew in all.
    void (*change_lines)(const Channels* lines, const LineChange* changes, std::size_t count,
                         Views& growth);

    // Adds each input times its weights to the bias.
    void (*apply_layer)(const float* inputs, const Units* weights, std::size_t count,
                        const Units& bias, Units& outputs);

    void (*find_starts)(const BoardRows& board, std::array<SegmentStarts, 4>& starts);

    // Writes each segment's clipped channels, and pools them.
    void (*pool_segments)(const SegmentWeights& weights, const PatternBoard& board,
                          std::span<const Segment> segments, Channels* channels, SegmentPool& pool);

    // Fills in the moves' ratings.
    void (*rate)(const PatternBoard& board, RatingInputs inputs, std::span<RatedMove> moves);
};

// Those that this processor and its system can run, fastest first. The last uses no vectors.
std::vector<Kernels> usable_kernels();

Kernels scalar_kernels();
Kernels baseline_kernels(); // SSE2 or NEON, which every 64-bit x86 or Arm processor has.
Kernels avx2_kernels();
Kernels avx512_kernels();

} // namespace cinque::master
