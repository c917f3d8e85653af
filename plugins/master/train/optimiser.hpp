// Moves a model down its gradient with Adam. The rows of its tables move through their traits.
#pragma once

#include "plugins/master/train/model.hpp"
#include "plugins/master/train/row_traits.hpp"

#include <vector>

namespace cinque::master {

class Optimiser {
public:
    // Both must outlive it.
    Optimiser(Model& model, const RowTraits& traits);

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
    const RowTraits& traits_;
    std::vector<Moments> dense_moments_;
    std::vector<Moments> row_moments_;
    std::vector<Moments> trait_moments_;
    std::vector<Units> trait_steps_; // Each trait's slope, and then its change.
};

} // namespace cinque::master
