// The loops of kernels.hpp, for vectors of any width. Each lane does the same sums in the same
// order whatever the width, so the results are equal to the last bit.
#pragma once

#include "plugins/master/network/kernels.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace cinque::master {

// `Shorts` and `Floats` are xsimd batches, or behave like them.
template <class Shorts, class Floats>
struct KernelLoops {
    static constexpr std::size_t short_vectors = channel_count / Shorts::size;
    static constexpr std::size_t float_vectors = unit_count / Floats::size;

    static Kernels named(const char* name) { return {name, change_lines, apply_layer, rate}; }

    static Shorts load(const Channels& channels, std::size_t vector) {
        return Shorts::load_aligned(channels.data() + vector * Shorts::size);
    }

    static Floats load(const Units& units, std::size_t vector) {
        return Floats::load_aligned(units.data() + vector * Floats::size);
    }

    static Shorts clipped(Shorts sums) {
        return min(max(sums, Shorts(std::int16_t{0})), Shorts(std::int16_t{channel_one}));
    }

    static void change_lines(const Channels* lines, const LineChange* changes, std::size_t count,
                             Views& growth) {
        std::array<std::array<Shorts, short_vectors>, 2> grown;
        for (auto& view : grown) {
            view.fill(Shorts(std::int16_t{0}));
        }
        for (std::size_t index = 0; index < count; ++index) {
            const LineChange change = changes[index];
            for (std::size_t view = 0; view < 2; ++view) {
                for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                    const Shorts before = load((*change.before)[view], vector);
                    const Shorts after = before - load(lines[change.removed[view]], vector) +
                                         load(lines[change.added[view]], vector);
                    after.store_aligned((*change.after)[view].data() + vector * Shorts::size);
                    grown[view][vector] = grown[view][vector] + (clipped(after) - clipped(before));
                }
            }
        }
        for (std::size_t view = 0; view < 2; ++view) {
            for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                grown[view][vector].store_aligned(growth[view].data() + vector * Shorts::size);
            }
        }
    }

    static void apply_layer(const float* inputs, const Units* weights, std::size_t count,
                            const Units& bias, Units& outputs) {
        std::array<Floats, float_vectors> sums;
        for (std::size_t vector = 0; vector < float_vectors; ++vector) {
            sums[vector] = load(bias, vector);
        }
        for (std::size_t index = 0; index < count; ++index) {
            const Floats input(inputs[index]);
            for (std::size_t vector = 0; vector < float_vectors; ++vector) {
                sums[vector] = sums[vector] + input * load(weights[index], vector);
            }
        }
        for (std::size_t vector = 0; vector < float_vectors; ++vector) {
            sums[vector].store_aligned(outputs.data() + vector * Floats::size);
        }
    }

    static std::int16_t rate(const Views& point, const Views& worths) {
        Shorts sums(std::int16_t{0});
        for (std::size_t view = 0; view < 2; ++view) {
            for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                sums = sums + (clipped(load(point[view], vector)) >> rating_shift) *
                                  load(worths[view], vector);
            }
        }
        alignas(64) std::int16_t lanes[Shorts::size];
        sums.store_aligned(lanes);
        std::int16_t total = 0;
        for (const std::int16_t lane : lanes) {
            total = static_cast<std::int16_t>(total + lane);
        }
        return total;
    }
};

} // namespace cinque::master
