// What went into one move of a computer player.
#pragma once

#include <cinque/request.hpp>

#include <chrono>
#include <optional>

namespace cinque {

struct Thought {
    std::chrono::microseconds time{};
    bool is_late = false;           // It took longer than it was given, margin apart.
    std::optional<Report> report{}; // The last one on its best line.
};

} // namespace cinque
