// The network's loss on a sample, and the gradient of that loss.
#pragma once

#include "plugins/master/train/model.hpp"
#include "plugins/master/train/samples.hpp"
#include "plugins/master/train/segment_pass.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace cinque::master {

// Sums over samples.
struct Loss {
    double value = 0;  // Cross-entropy, less what a perfect answer would have.
    double policy = 0; // Cross-entropy.
    std::int64_t samples = 0;
    std::int64_t policy_samples = 0;
    std::int64_t moves_guessed = 0;
};

// How much the policy's loss counts beside the value's.
inline constexpr float policy_share = 0.25F;

// One sample's way through the network, and its gradient's way back.
class Pass {
public:
    // Returns the log-odds that the mover wins.
    float forward(const Model& model, const Sample& sample, Loss& loss);

    // Adds the gradient of the last forward().
    void backward(const Model& model, Model& gradient) const;

private:
    // One point that has stones on its lines, or that could be played.
    struct Site {
        Site(Cell at, bool can_be_played) : cell(at), is_move(can_be_played) {}

        std::array<Units, 2> channels; // Clipped. The mover's view is first.
        std::array<std::array<LineIndex, 4>, 2> lines;
        Cell cell;
        bool is_move;
    };

    const PatternBoard& board_of(const Sample& sample);
    void find_sites(const PatternBoard& board);
    void pool_sites(const Model& model);
    void rate_moves(const Model& model, Cell best, Loss& loss);

    std::map<int, LineCodes> empty_lines_; // By the board's size.
    std::map<std::pair<int, Rule>, PatternBoard> boards_;
    std::size_t head_ = 0;
    std::vector<Site> sites_;
    SegmentPass segments_;
    std::array<float, feature_count> features_{};
    Units first_{};
    Units second_{};
    std::array<Units, 2> worths_{};
    // Of the loss.
    float value_slope_ = 0;
    CellFloats rating_slopes_{};
};

} // namespace cinque::master
