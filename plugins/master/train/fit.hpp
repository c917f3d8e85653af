// Trains the network on self-play games.
#pragma once

#include "core/arena/terms.hpp"
#include "plugins/master/train/pass.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace cinque::master {

struct FitPlan {
    std::vector<Path> games;
    int epochs = 4;
    float rate = 0.003F; // At the start. It falls to nothing by the end.
    std::uint64_t seed = 1;
    Shard shard{}; // Of the games.
};

struct EpochResult {
    int epoch = 0; // From 1, or 0 before any training.
    Loss trained;
    Loss held_out; // On whole games that are never trained on.
};

// Writes the new weights to `out`. Each epoch leaves a file beside it, from which the same call
// goes on, with the same result. If `on_epoch` throws, those files stay.
void fit(const Weights& start, const FitPlan& plan, const Path& out,
         const std::function<void(const EpochResult&)>& on_epoch);

// Joins the results of shards that started from the same weights.
std::unique_ptr<Weights> average(std::span<const Path> files);

} // namespace cinque::master
