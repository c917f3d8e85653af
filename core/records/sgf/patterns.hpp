// Recognises pieces of SGF in a text, without reading a whole game.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cinque::sgf {

inline constexpr std::size_t nowhere = std::string_view::npos;

// In capitals. Old files spell AB as AddBlack.
std::string property_id(std::string_view written);

// The first offset from this one on that holds no space, or the text's size.
std::size_t skip_space(std::string_view text, std::size_t offset);

// The letters and digits at `offset`.
std::string_view word_at(std::string_view text, std::size_t offset);

// The word at `offset` or after space, if a value follows it. Otherwise empty.
std::string_view identifier_at(std::string_view text, std::size_t offset);

// Whether that identifier is B or W.
bool is_move_at(std::string_view text, std::size_t offset);

// Whether that identifier is one that only a game's first node has.
bool is_header_at(std::string_view text, std::size_t offset);

// Whether "(;" stands at `offset`, with any space between.
bool opens_tree(std::string_view text, std::size_t offset);

// Whether a game opens at `offset` rather than a variation. This finds the games that follow one
// that is cut off or damaged.
bool opens_root(std::string_view text, std::size_t offset);

// The offset of the next game's "(;", or nowhere.
std::size_t find_game(std::string_view text, std::size_t from);

// The offset of what may be a game that lacks its "(" or its first ";", or nowhere.
std::size_t find_sloppy_game(std::string_view text, std::size_t from);

// The offset of the first move or set-up stone, such as "B[hh]", or nowhere.
std::size_t find_move(std::string_view text);

} // namespace cinque::sgf
