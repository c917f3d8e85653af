// Opening books: the positions from which a match's games start.
#pragma once

#include "core/system/files.hpp"

#include <cinque/board.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

// Moves, Black first.
using Opening = std::vector<Point>;
using Book = std::vector<Opening>;

// One opening on each line, as points ("h8i9") or as offsets from the centre ("0,0, 1,-1").
// Throws an Error that names the `source` and the line of an opening that cannot be played.
Book parse_book(std::string_view text, const std::string& source, int size, Rule rule);
// "-" is standard input.
Book read_book(const Path& file, int size, Rule rule);

// A book's line in the notation that suits any size.
std::string format_offsets(const Opening& opening, int size);

// Those of Cinque's balanced openings that fit the board, in an order that depends on the seed.
// Some fit every board.
Book default_book(int size, std::uint64_t seed);
// The same from the book of release 1.0.0, for the matches that began with it.
Book first_default_book(int size, std::uint64_t seed);

// One of them, turned or mirrored at random. Some with three stones fit every board.
Opening fair_opening(int size, std::uint64_t seed, std::optional<std::size_t> stones = {});

} // namespace cinque
