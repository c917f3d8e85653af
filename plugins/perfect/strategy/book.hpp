// Black's moves in the positions that are too hard for the solver.
#pragma once

#include "plugins/perfect/strategy/solver.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace cinque::perfect {

// A file is this line and then the entry of the empty board. An entry is a byte each for Black's
// move, his moves left and the number of branches, and a branch is White's reply and an entry.
// Each entry has the board turned to its least image.
inline constexpr std::string_view book_header = "Cinque proof book 1\n";

// By the hash of a least image. A clash of hashes could not hide: the checker would see its move.
using Book = std::unordered_map<std::uint64_t, Win>;

std::optional<Win> look_up(const Book& book, const Stones& least);

// Throws std::runtime_error if it is no book.
Book decode_book(std::string_view bytes);

// Decoded on first use.
const Book& shipped_book();

} // namespace cinque::perfect
