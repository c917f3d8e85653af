// Moves a model down its gradient with Adam. Lines move through their traits.
#pragma once

#include "plugins/master/train/line_traits.hpp"
#include "plugins/master/train/model.hpp"

#include <vector>

namespace cinque::master {

class Optimiser {
public:
    // Both must outlive it.
    Optimiser(Model& model, const LineTraits& traits);

    // `gradient` is the sum over a batch of samples. It is zero afterwards.
    void step(Model& gradient, float rate);

private:
    struct Moments {
        Units mean{};
        Units square{};

        // The change that this slope calls for. Slopes well below `calm` move less.
        Units advance(const Units& slopes, float rate, float calm);
    };

    Model& model_;
    const LineTraits& traits_;
    std::vector<Moments> dense_moments_;
    std::vector<Moments> part_moments_;
    std::vector<Units> part_steps_; // Each part's slope, and then its change.
};

} // namespace cinque::master
