#include "plugins/master/train/segment_pass.hpp"

#include "plugins/master/train/unit_math.hpp"

namespace cinque::master {
namespace {

// The places among the features.
std::size_t sums_of(const Segment& segment) {
    return std::size_t{2} * segment.view;
}

std::size_t maxima_of(const Segment& segment) {
    return sums_of(segment) + 1;
}

} // namespace

Units SegmentPass::forward(const Model& model, std::size_t head, const PatternBoard& board) {
    board_ = &board;
    find_segments(board, kernels_, segments_);
    channels_.clear();
    features_ = {};
    for (const Segment& segment : segments_) {
        Units made = model.rows[first_stone_row + segment.stone_row];
        segment.for_each_point(board, [&](Cell, std::size_t own, std::size_t foe) {
            add_to(made, model.rows[first_own_row + own]);
            add_to(made, model.rows[first_foe_row + foe]);
        });
        const Units& channels = channels_.emplace_back(clipped(made, 1));
        add_to(features_[sums_of(segment)], channels, segment_pool_factor);
        Units& maxima = features_[maxima_of(segment)];
        assign(
            maxima, [](UnitVector a, UnitVector b) { return max(a, b); }, maxima, channels);
    }
    Units added{};
    for (std::size_t index = 0; index < segment_feature_count; ++index) {
        add_to(added, model.heads[head].from_segments[index],
               features_[index / channel_count][index % channel_count]);
    }
    return added;
}

void SegmentPass::add_ratings(const Model& model, CellFloats& ratings) const {
    for (std::size_t index = 0; index < segments_.size(); ++index) {
        segments_[index].for_each_point(*board_, [&](Cell cell, std::size_t own, std::size_t) {
            ratings[cell] += dot(channels_[index], model.rows[first_worth_row + own]);
        });
    }
}

void SegmentPass::backward(const Model& model, std::size_t head, const Units& first_slopes,
                           const CellFloats& rating_slopes, Model& gradient) const {
    Features feature_slopes;
    for (std::size_t index = 0; index < segment_feature_count; ++index) {
        const std::size_t pool = index / channel_count;
        const std::size_t channel = index % channel_count;
        add_to(gradient.heads[head].from_segments[index], first_slopes, features_[pool][channel]);
        feature_slopes[pool][channel] = dot(model.heads[head].from_segments[index], first_slopes);
    }
    for (std::size_t index = 0; index < segments_.size(); ++index) {
        const Segment& segment = segments_[index];
        const Units& channels = channels_[index];

        // The slope of a maximum goes to the first segment that reaches it, and is then used up.
        Units& unused = feature_slopes[maxima_of(segment)];
        Units slopes;
        assign(
            slopes,
            [](UnitVector slope, UnitVector channel, UnitVector most) {
                return select(channel == most, slope, UnitVector(0));
            },
            unused, channels, features_[maxima_of(segment)]);
        add_to(unused, slopes, -1);
        add_to(slopes, feature_slopes[sums_of(segment)], segment_pool_factor);

        segment.for_each_point(*board_, [&](Cell cell, std::size_t own, std::size_t) {
            add_to(slopes, model.rows[first_worth_row + own], rating_slopes[cell]);
            add_to(gradient.rows[first_worth_row + own], channels, rating_slopes[cell]);
        });
        slopes = through_clip(slopes, channels, 1);
        add_to(gradient.rows[first_stone_row + segment.stone_row], slopes);
        segment.for_each_point(*board_, [&](Cell, std::size_t own, std::size_t foe) {
            add_to(gradient.rows[first_own_row + own], slopes);
            add_to(gradient.rows[first_foe_row + foe], slopes);
        });
    }
}

} // namespace cinque::master
