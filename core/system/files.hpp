// Whole files, read with a limit and written atomically. Failures throw an Error that names the
// file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace cinque {

using Path = std::filesystem::path;

// Text is UTF-8 throughout. Path's own string conversions use the code page on Windows.
Path to_path(std::string_view utf8);
std::string to_utf8(const Path& path);

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

// Refuses a file larger than `max_bytes`.
std::string read_file(const Path& file, std::size_t max_bytes);

// Afterwards the file holds either all of `content` or what it held before, even after a crash. A
// symbolic link is followed and permissions are kept.
void write_file(const Path& file, std::string_view content);

// The same for content too large to hold at once. `next_piece` ends it with an empty piece.
void write_file_in_pieces(const Path& file, const std::function<std::string()>& next_piece);

// Creates the folder and its parents, unless they exist.
void create_folder(const Path& folder);

// Renames a damaged file to an unused name beside it, and returns that name.
Path set_aside(const Path& file);

} // namespace cinque
