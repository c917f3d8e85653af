// A picture that carries its game, as SGF in a text chunk.
#pragma once

#include "core/records/record.hpp"

#include <string>
#include <string_view>

namespace cinque {

bool is_png(std::string_view bytes);

// The same picture with this game in place of any other. Throws an Error if it is no whole PNG.
std::string png_with_game(std::string_view png, const Record& record);

// The SGF, as a view of `png`. Throws an Error if there is none or it is damaged.
std::string_view game_in_png(std::string_view png);

} // namespace cinque
