// Gomocup engines, given as a file or as a command.
#pragma once

#include "core/players/loading/inspection.hpp"
#include "core/players/player_choice.hpp"
#include "core/players/player_spec.hpp"

#include <optional>

namespace cinque {

// Starts nothing, so the engine is named after its file. Nothing if the text names no program.
// Throws an Error for a file that cannot be run.
std::optional<PlayerChoice> engine_choice(const PlayerSpec& spec);

// Whether a file looks like an engine even to someone who was not told that it is one.
bool is_recognisable_engine(const Path& file);

// Starts the engine once, and returns its answer to ABOUT, if it has one. Throws an Error if the
// program does not speak the protocol.
std::optional<PluginInfo> interview_engine(const PlayerChoice& engine, const Inspector& inspector);

// "rapfi-2025" for "Rapfi 2025".
std::string id_from_name(std::string_view name);

} // namespace cinque
