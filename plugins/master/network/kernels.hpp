// The network's inner loops, once for each set of vector instructions. All give the same results.
#pragma once

#include "plugins/master/network/weights.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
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
inline constexpr int worth_one = 32;
inline constexpr int rating_one = (channel_one >> rating_shift) * worth_one;

struct Kernels {
    const char* name;

    // Applies the changes in order, and writes how much the clipped channels grew in all.
    void (*change_lines)(const Channels* lines, const LineChange* changes, std::size_t count,
                         Views& growth);

    // Adds each input times its weights to the bias.
    void (*apply_layer)(const float* inputs, const Units* weights, std::size_t count,
                        const Units& bias, Units& outputs);

    // The sum of the clipped channels times their worths, modulo 2 to the 16.
    std::int16_t (*rate)(const Views& point, const Views& worths);
};

// Those that this processor and its system can run, fastest first. The last uses no vectors.
std::vector<Kernels> usable_kernels();

Kernels scalar_kernels();
Kernels baseline_kernels(); // SSE2 or NEON, which every 64-bit x86 or Arm processor has.
Kernels avx2_kernels();

} // namespace cinque::master
