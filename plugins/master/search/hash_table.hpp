// What searches found out about positions. Threads share it without locks.
#pragma once

#include "plugins/master/board/cell.hpp"
#include "plugins/master/search/score.hpp"

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>

namespace cinque::master {

// How a stored score relates to the true one.
enum class Bound : std::uint8_t { none, upper, lower, exact };

struct Finding {
    Cell move = no_cell;
    Score score = 0;
    Score estimate = 0; // The network's, without a search.
    float depth = 0;
    Bound bound = Bound::none;
};

class HashTable {
public:
    static constexpr std::size_t bytes_per_position = 16;

    // Forgets everything. It takes the largest power of two that fits.
    void reset(std::size_t bytes);
    [[nodiscard]] std::size_t bytes() const { return buckets_.size() * sizeof(Bucket); }

    // What is stored from now on is kept in preference to what was stored before.
    void age();

    // Starts to fetch from memory what find() will need.
    void prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
        __builtin_prefetch(&buckets_[hash & (buckets_.size() - 1)]);
#endif
    }

    [[nodiscard]] std::optional<Finding> find(std::uint64_t hash) const;
    void store(std::uint64_t hash, Finding finding);

private:
    // `check` is the hash xor `data`, so an entry that two threads wrote at once matches nothing.
    struct Entry {
        std::atomic<std::uint64_t> check{0};
        std::atomic<std::uint64_t> data{0};
    };

    struct alignas(64) Bucket : std::array<Entry, 4> {};

    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> memory_;
    std::span<Bucket> buckets_;
    std::uint8_t generation_ = 0;
};

} // namespace cinque::master
