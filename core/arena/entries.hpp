// From the PLAYER texts that are entered for a match to its players, less those that do not load.
#pragma once

#include "core/arena/setup.hpp"
#include "core/players/player.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace cinque {

// Turns a PLAYER text into a player, or throws an Error.
using PlayerResolver = std::function<PlayerChoice(const std::string&)>;

// Sets `setup.players`. If any entry fails, it throws an Error that names all that do.
void enter_all(MatchSetup& setup, std::span<const std::string> entries,
               const PlayerResolver& resolve);

// Also starts each player once on the match's board. Those that fail go to `setup.left_out`, and
// lose their time odds. Throws an Error if the rest do not make the match that was planned.
void enter_those_that_start(MatchSetup& setup, std::span<const std::string> entries,
                            const PlayerResolver& resolve, const StopSignal* stop = nullptr);

// The PLAYER texts of the plugins, Python players and pbrain- programs in a folder and the three
// levels below it, in the order of their paths. A plugin that does not load is among them, by its
// path.
std::vector<std::string> entries_in_folder(const Path& folder, const Inspector& inspector);

} // namespace cinque
