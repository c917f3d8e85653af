// Runs the network on a board. It catches up with the board only when asked, so forced moves that
// are played and taken back in between cost nothing.
#pragma once

#include "plugins/master/board/pattern_board.hpp"
#include "plugins/master/network/kernels.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cinque::master {

// The index in Weights::heads for this board.
std::size_t head_for(const PatternBoard& board);

class Evaluator {
public:
    // `weights` must outlive it.
    Evaluator(const Weights& weights, const Kernels& kernels);

    // The boards that follow must be `board` with at most `depth` more moves.
    void start_from(const PatternBoard& board, std::size_t depth);

    // The log-odds that the mover wins.
    float value(const PatternBoard& board);

    // Fills in the ratings.
    void rate(const PatternBoard& board, std::span<RatedMove> moves);

private:
    // A stone changes nine lines in each direction.
    static constexpr std::size_t most_changes = std::size_t{4} * line_length;
    using Pool = std::array<std::array<std::int32_t, channel_count>, 2>;
    using Slot = std::uint16_t;

    // What one stone changed, and how to undo it.
    struct Step {
        struct Undo {
            Cell cell;
            Slot slot;
        };

        Placement stone;
        Pool pool;
        std::size_t change_count;
        std::array<Undo, most_changes> undos;
    };

    void catch_up(const PatternBoard& board);
    void push(Placement stone);
    void pop();
    void compute_first_layer(const PatternBoard& board);

    const Weights* weights_;
    Kernels kernels_;
    LineCodes empty_lines_{min_board_size};
    LineCodes lines_ = empty_lines_;
    std::size_t start_stones_ = 0;
    // A changed point gets a new slot, so that taking a stone back only restores numbers. Slot
    // `cell` holds the point as it was at the start.
    std::vector<Views> views_;
    std::array<Slot, cell_count> slots_{};
    std::vector<Step> steps_; // The first is the start.
    std::size_t depth_ = 0;
    // These are found anew for each position, along with the first layer.
    std::vector<Segment> segments_;
    std::vector<Channels> segment_channels_;
    std::vector<Channels> segment_sums_ = std::vector<Channels>(cell_count);
    const Head* head_ = nullptr;
    Units first_layer_{};
    bool is_first_layer_current_ = false;
};

} // namespace cinque::master
