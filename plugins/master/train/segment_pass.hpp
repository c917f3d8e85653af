// The segments' part of a Pass.
#pragma once

#include "plugins/master/network/kernels.hpp"
#include "plugins/master/train/model.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace cinque::master {

using CellFloats = std::array<float, cell_count>;

class SegmentPass {
public:
    // Returns what the board's segments add to the first layer of `head`.
    Units forward(const Model& model, std::size_t head, const PatternBoard& board);

    // Both are for the last forward(), whose head and board must not have changed.
    void add_ratings(const Model& model, CellFloats& ratings) const;
    void backward(const Model& model, std::size_t head, const Units& first_slopes,
                  const CellFloats& rating_slopes, Model& gradient) const;

private:
    // For each view, its scaled sums and then its maxima.
    using Features = std::array<Units, segment_feature_count / channel_count>;

    Kernels kernels_ = usable_kernels().front();
    const PatternBoard* board_ = nullptr;
    std::vector<Segment> segments_;
    std::vector<Units> channels_; // Of each segment, clipped.
    Features features_{};
};

} // namespace cinque::master
