// What the autosave keeps about a game besides its record.
#pragma once

#include "core/play/scorekeeper.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace cinque {

struct TableState {
    std::string black; // "human" or a PLAYER.
    std::string white;
    std::uint64_t seed = 0;
    std::size_t opening_moves = 0;
    bool paused = false;
    bool opened = false;
    bool has_new_moves = false;
    std::optional<CountedResult> counted;
};

using StateFields = std::map<std::string, std::string>;

StateFields to_fields(const TableState& state);

// Whatever is missing or makes no sense gets its default, so that the moves are never lost to it.
TableState to_table_state(StateFields fields);

} // namespace cinque
