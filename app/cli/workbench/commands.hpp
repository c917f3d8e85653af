// The commands with which an author improves a player.
#pragma once

#include "app/flags/flags.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace cinque::cli {

void add_test_command(Flags& program);
void add_tune_command(Flags& program);

// What `review` does with a match's folder.
struct BlundersCall {
    std::string folder;
    std::optional<std::string> player;
    std::optional<std::string> output; // Else the suite goes to standard output.
    std::int64_t nodes = 0;
    int jobs = 1;
    bool wants_json = false;
};

void write_blunders(const BlundersCall& call);

} // namespace cinque::cli
