// Random numbers that are the same on every system, which <random>'s distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cinque {

// Scatters the bits of `value`, with the finishing step of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

// An unrelated seed for each `index`: for each game of a match, or each move of a game.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
    return scramble(scramble(seed + 1) + index);
}

class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    // From 0 to count - 1.
    constexpr std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(next() % count);
    }

    // From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    // One element of a container that is not empty.
    template <class Container>
    constexpr auto pick(const Container& items) {
        return items[below(items.size())];
    }

private:
    std::uint64_t state_;
};

} // namespace cinque
