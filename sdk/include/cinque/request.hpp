// What a player is asked, and what it may report while it thinks. plugin.h specifies each field.
#pragma once

#include <cinque/position.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

namespace cinque {

using Milliseconds = std::chrono::milliseconds;

struct Limits {
    std::optional<Milliseconds> move_time;
    std::optional<Milliseconds> time_left;
    Milliseconds increment{0};
    std::optional<std::int64_t> nodes;
    std::optional<std::int64_t> memory_bytes;
    int lines = 1;

    friend bool operator==(const Limits&, const Limits&) = default;
};

struct Request {
    Position position;
    Limits limits;
    std::uint64_t seed = 0;
    std::vector<Point> excluded{}; // Not to be played by a player that declares heeds_excluded.

    // `const auto& [position, limits, seed] = request;` holds however many members follow those.
    template <std::size_t index>
    [[nodiscard]] auto& get() {
        return std::get<index>(std::tie(position, limits, seed));
    }
    template <std::size_t index>
    [[nodiscard]] const auto& get() const {
        return std::get<index>(std::tie(position, limits, seed));
    }
};

struct Report {
    int rank = 1;
    int depth = 0;
    std::int64_t nodes = 0;
    int score = 0;
    std::optional<double> win_probability; // From 0 to 1.
    int proven = 0;                        // N: wins in N own moves. -N: loses in N.
    std::vector<Point> line;
};

} // namespace cinque

template <>
struct std::tuple_size<cinque::Request> : std::integral_constant<std::size_t, 3> {};

template <std::size_t index>
struct std::tuple_element<index, cinque::Request>
    : std::tuple_element<index, std::tuple<cinque::Position, cinque::Limits, std::uint64_t>> {};
