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

    static Kernels named(const char* name) {
        return {name, change_lines, apply_layer, find_starts, pool_segments, rate};
    }

    static Shorts load(const Channels& channels, std::size_t vector) {
        return Shorts::load_aligned(channels.data() + vector * Shorts::size);
    }

    static Floats load(const Units& units, std::size_t vector) {
        return Floats::load_aligned(units.data() + vector * Floats::size);
    }

    static void store(Shorts shorts, Channels& channels, std::size_t vector) {
        shorts.store_aligned(channels.data() + vector * Shorts::size);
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
                    store(after, (*change.after)[view], vector);
                    grown[view][vector] = grown[view][vector] + (clipped(after) - clipped(before));
                }
            }
        }
        for (std::size_t view = 0; view < 2; ++view) {
            for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                store(grown[view][vector], growth[view], vector);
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

    static void clear(Channels& channels) {
        for (std::size_t vector = 0; vector < short_vectors; ++vector) {
            store(Shorts(std::int16_t{0}), channels, vector);
        }
    }

    template <Direction Along>
    static RowPair starts_in_row(const BoardRows& board, std::size_t y) {
        constexpr Point way = directions[Along];
        RowPair all_open = ~RowPair{0};
        // Where at least so many of the points so far are marked.
        RowPair one = 0;
        RowPair two = 0;
        RowPair three = 0;
        for (int place = 0; place < winning_length; ++place) {
            const std::size_t row =
                y + BoardRows::padding + static_cast<std::size_t>(place * way.y);
            const RowPair marked = board.marked[row] >> (place * way.x);
            all_open &= board.open[row] >> (place * way.x);
            three |= two & marked;
            two |= one & marked;
            one |= marked;
        }
        return all_open & three;
    }

    // Plain loops, which the compiler vectorises for each set of instructions.
    static void find_starts(const BoardRows& board, std::array<SegmentStarts, 4>& starts) {
        const std::size_t count =
            (board.count + rows_per_block - 1) / rows_per_block * rows_per_block;
        for_each_direction([&](auto along) {
            std::uint64_t used_rows = 0;
            for (std::size_t y = 0; y < count; ++y) {
                const RowPair row = starts_in_row<along>(board, y);
                starts[along].rows[y] = row;
                used_rows |= static_cast<std::uint64_t>(row != 0) << y;
            }
            starts[along].used_rows = used_rows;
        });
    }

    static void pool_segments(const SegmentWeights& weights, const PatternBoard& board,
                              std::span<const Segment> segments, Channels* channels,
                              SegmentPool& pool) {
        // A sum stops short of overflowing. The trainer has no such limit.
        const Shorts fullest(std::int16_t{INT16_MAX - channel_one});
        for (auto& [sums, maxima] : pool) {
            clear(sums);
            clear(maxima);
        }
        for (const Segment& segment : segments) {
            std::array<Shorts, short_vectors> made;
            for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                made[vector] = load(weights.stones[segment.stone_row], vector);
            }
            segment.for_each_point(board, [&](Cell, std::size_t own, std::size_t foe) {
                for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                    made[vector] = made[vector] + load(weights.own[own], vector) +
                                   load(weights.foe[foe], vector);
                }
            });
            auto& [sums, maxima] = pool[segment.view];
            for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                const Shorts result = clipped(made[vector]);
                store(result, *channels, vector);
                store(min(load(sums, vector) + result, fullest), sums, vector);
                store(max(load(maxima, vector), result), maxima, vector);
            }
            ++channels;
        }
    }

    static void rate(const PatternBoard& board, RatingInputs inputs, std::span<RatedMove> moves) {
        for (std::size_t index = 0; index < inputs.segments.size(); ++index) {
            const Segment segment = inputs.segments[index];
            segment.for_each_point(board, [&](Cell cell, std::size_t own, std::size_t) {
                for (std::size_t vector = 0; vector < short_vectors; ++vector) {
                    const Shorts added =
                        (load(inputs.segment_channels[index], vector) >> rating_shift) *
                        load(inputs.segment_worths[own], vector);
                    store(load(inputs.segment_sums[cell], vector) + added,
                          inputs.segment_sums[cell], vector);
                }
            });
        }
        for (RatedMove& move : moves) {
            const std::int16_t rating =
                rate_point(inputs.points[inputs.slots[move.cell]], *inputs.point_worths,
                           inputs.segment_sums[move.cell]);
            move.rating = static_cast<float>(rating) / static_cast<float>(rating_one);
        }
        for (const Segment segment : inputs.segments) {
            segment.for_each_point(board,
                                   [&](Cell cell, auto...) { clear(inputs.segment_sums[cell]); });
        }
    }

    static std::int16_t rate_point(const Views& point, const Views& worths,
                                   const Channels& credit) {
        Shorts sums(std::int16_t{0});
        for (std::size_t vector = 0; vector < short_vectors; ++vector) {
            sums = sums + load(credit, vector);
            for (std::size_t view = 0; view < 2; ++view) {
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
