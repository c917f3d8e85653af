// The slow end of many timings, which a mean would hide.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace cinque::bench {

class Spread {
public:
    template <class Work>
    void time(Work work) {
        const auto start = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(work());
        const std::chrono::duration<double, std::milli> elapsed =
            std::chrono::steady_clock::now() - start;
        milliseconds_.push_back(elapsed.count());
    }

    void report(benchmark::State& state) {
        std::ranges::sort(milliseconds_);
        state.counters["samples"] = static_cast<double>(milliseconds_.size());
        state.counters["median_ms"] = milliseconds_[milliseconds_.size() / 2];
        state.counters["p99_ms"] = milliseconds_[milliseconds_.size() * 99 / 100];
        state.counters["worst_ms"] = milliseconds_.back();
    }

private:
    std::vector<double> milliseconds_;
};

} // namespace cinque::bench
