#include "plugins/master/network/evaluator.hpp"

#include "plugins/master/board/moves.hpp"

#include <algorithm>
#include <numeric>

namespace cinque::master {
namespace {

void rectify(Units& units) {
    for (float& unit : units) {
        unit = unit > 0 ? unit : 0;
    }
}

template <class Integers>
void scale(const Integers& channels, float factor, float* features) {
    for (std::size_t channel = 0; channel < channel_count; ++channel) {
        features[channel] = static_cast<float>(channels[channel]) * (factor / channel_one);
    }
}

template <std::size_t Inputs>
Units apply(const Kernels& kernels, const Layer<Inputs>& layer,
            const std::array<float, Inputs>& inputs) {
    Units outputs;
    kernels.apply_layer(inputs.data(), layer.weights.data(), Inputs, layer.bias, outputs);
    return outputs;
}

Situation situation_of(const PatternBoard& board) {
    constexpr std::size_t most_early_stones = 20;
    if (pressure_on(board) != Pressure::none) {
        return Situation::under_three;
    }
    if (board.can_make(board.waiter(), Threat::four_three) ||
        board.can_make(board.waiter(), Threat::double_three)) {
        return Situation::under_combination;
    }
    return board.stones().size() <= most_early_stones ? Situation::early : Situation::late;
}

} // namespace

std::size_t head_for(const PatternBoard& board) {
    return static_cast<std::size_t>(situation_of(board));
}

Evaluator::Evaluator(const Weights& weights, const Kernels& kernels)
    : weights_(&weights), kernels_(kernels) {}

void Evaluator::start_from(const PatternBoard& board, std::size_t depth) {
    steps_.resize(depth + 2);
    views_.resize(cell_count + steps_.size() * most_changes);
    std::fill_n(views_.begin(), cell_count, Views{weights_->bias, weights_->bias});
    std::iota(slots_.begin(), slots_.end(), Slot{0});
    if (board.size() != empty_lines_.size()) {
        empty_lines_ = LineCodes(board.size());
    }
    lines_ = empty_lines_;
    start_stones_ = board.stones().size();
    depth_ = 0;
    steps_[0].pool = {};
    for (const Placement stone : board.stones()) {
        push(stone);
        const Step& done = steps_[1];
        for (const Step::Undo undo : std::span(done.undos).first(done.change_count)) {
            views_[undo.cell] = views_[slots_[undo.cell]];
            slots_[undo.cell] = undo.cell;
        }
        steps_[0].pool = done.pool;
        depth_ = 0;
    }
    is_first_layer_current_ = false;
}

float Evaluator::value(const PatternBoard& board) {
    catch_up(board);
    Units second = apply(kernels_, head_->second, first_layer_);
    rectify(second);
    return std::inner_product(second.begin(), second.end(), head_->value.begin(), 0.0F);
}

void Evaluator::rate(const PatternBoard& board, std::span<RatedMove> moves) {
    constexpr float largest_worth = 16;
    catch_up(board);
    Views worths;
    for (const Side view : both_sides) {
        const Units exact = apply(kernels_, head_->policy[view], first_layer_);
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            // Made positive, so that the conversion rounds to the nearest.
            const float raised =
                std::min(std::max(exact[channel] + largest_worth, 0.0F), 2 * largest_worth);
            const int halves = static_cast<int>(raised * (2 * worth_one));
            worths[view ^ board.mover()][channel] = static_cast<std::int16_t>(
                (halves + 1) / 2 - static_cast<int>(largest_worth) * worth_one);
        }
    }
    kernels_.rate(board,
                  {.points = views_.data(),
                   .slots = slots_.data(),
                   .point_worths = &worths,
                   .segments = segments_,
                   .segment_channels = segment_channels_.data(),
                   .segment_worths = weights_->segments.worths.data(),
                   .segment_sums = segment_sums_.data()},
                  moves);
}

void Evaluator::catch_up(const PatternBoard& board) {
    const std::span<const Placement> line = board.stones().subspan(start_stones_);
    std::size_t shared = 0;
    while (shared < std::min(depth_, line.size()) && steps_[shared + 1].stone == line[shared]) {
        ++shared;
    }
    while (depth_ > shared) {
        pop();
    }
    for (const Placement stone : line.subspan(shared)) {
        push(stone);
    }
    if (!is_first_layer_current_) {
        compute_first_layer(board);
    }
}

void Evaluator::push(Placement stone) {
    Step& next = steps_[++depth_];
    const std::size_t first_slot = cell_count + depth_ * most_changes;
    std::array<LineChange, most_changes> changes;
    std::size_t count = 0;
    const LineIndexes& indexes = line_indexes();
    Views* const views = views_.data();
    lines_.place(stone.cell, stone.side, [&](Cell cell, LineCode removed, LineCode added) {
        const Slot old_slot = slots_[cell];
        changes[count] = {views + old_slot, views + first_slot + count, indexes[removed],
                          indexes[added]};
        next.undos[count] = {cell, old_slot};
        slots_[cell] = static_cast<Slot>(first_slot + count++);
    });
    next.stone = stone;
    next.change_count = count;

    Views growth;
    kernels_.change_lines(weights_->lines.data(), changes.data(), count, growth);
    Pool pool = steps_[depth_ - 1].pool;
    for (const Side view : both_sides) {
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            pool[view][channel] += growth[view][channel];
        }
    }
    next.pool = pool;
    is_first_layer_current_ = false;
}

void Evaluator::pop() {
    const Step& last = steps_[depth_--];
    for (std::size_t index = last.change_count; index-- > 0;) {
        slots_[last.undos[index].cell] = last.undos[index].slot;
    }
    lines_.lift(last.stone.cell, last.stone.side);
    is_first_layer_current_ = false;
}

void Evaluator::compute_first_layer(const PatternBoard& board) {
    head_ = &weights_->heads[head_for(board)];
    find_segments(board, kernels_, segments_);
    segment_channels_.resize(std::max(segment_channels_.size(), segments_.size()));
    SegmentPool segment_pool;
    kernels_.pool_segments(weights_->segments, board, segments_, segment_channels_.data(),
                           segment_pool);

    std::array<float, feature_count> features;
    std::array<float, segment_feature_count> segment_features;
    for (const Side view : both_sides) {
        scale(steps_[depth_].pool[view ^ board.mover()], pool_factor,
              &features[view * channel_count]);
        const auto& [sums, maxima] = segment_pool[view];
        scale(sums, segment_pool_factor, &segment_features[2 * view * channel_count]);
        scale(maxima, 1, &segment_features[(2 * view + 1) * channel_count]);
    }
    kernels_.apply_layer(segment_features.data(), head_->from_segments.data(),
                         segment_feature_count, apply(kernels_, head_->first, features),
                         first_layer_);
    rectify(first_layer_);
    is_first_layer_current_ = true;
}

} // namespace cinque::master
