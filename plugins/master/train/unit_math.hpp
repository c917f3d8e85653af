// Arithmetic on whole rows of units, in vectors. Left to itself, the compiler copies rows in pieces
// of another width than it adds them in, and the processor then stalls.
#pragma once

#include "plugins/master/network/weights.hpp"

#include <xsimd/xsimd.hpp>

#include <cmath>
#include <cstddef>
#include <numeric>

namespace cinque::master {

using UnitVector = xsimd::batch<float>;

// Sets each vector of `result` to `make` of the same vectors of `rows`. It may be one of them.
template <class Make, class... Rows>
void assign(Units& result, Make make, const Rows&... rows) {
    for (std::size_t first = 0; first < unit_count; first += UnitVector::size) {
        make(UnitVector::load_aligned(rows.data() + first)...).store_aligned(result.data() + first);
    }
}

// `sum` += `factor` × `units`
inline void add_to(Units& sum, const Units& units, float factor = 1) {
    assign(
        sum, [factor](UnitVector old, UnitVector added) { return old + factor * added; }, sum,
        units);
}

inline UnitVector clip(UnitVector units, float most) {
    return min(max(units, UnitVector(0)), UnitVector(most));
}

// The slopes before clipping, from the slopes after.
inline UnitVector slope_through_clip(UnitVector slopes, UnitVector outputs, float most) {
    return select(outputs > UnitVector(0) && outputs < UnitVector(most), slopes, UnitVector(0));
}

inline Units clipped(Units units, float most) {
    assign(
        units, [most](UnitVector each) { return clip(each, most); }, units);
    return units;
}

inline Units through_clip(Units slopes, const Units& outputs, float most) {
    assign(
        slopes,
        [most](UnitVector slope, UnitVector output) {
            return slope_through_clip(slope, output, most);
        },
        slopes, outputs);
    return slopes;
}

inline bool is_zero(const Units& units) {
    float size = 0;
    for (const float unit : units) {
        size += std::abs(unit);
    }
    return size == 0;
}

inline float dot(const Units& a, const Units& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

} // namespace cinque::master
