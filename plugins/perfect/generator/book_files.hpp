// The generator's files: the log of a search, and the book that is packed from such logs.
#pragma once

#include "core/system/append_file.hpp"
#include "core/system/file_lock.hpp"
#include "plugins/perfect/strategy/book.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace cinque::perfect {

// Adds a log's entries to `book`. Of two for one position, the shorter win stays, so every bound
// that rested on either still holds.
void read_entry_log(const Path& file, Book& book);

// A line for each entry. Whatever a killed search leaves of it is sound.
class EntryLog {
public:
    // Creates the file if need be, and holds it against other searches.
    explicit EntryLog(const Path& file);

    void add(std::uint64_t hash, Win win);

private:
    std::optional<FileLock> lock_;
    std::optional<AppendFile> file_;
};

// The entries that the book's own moves lead to from the empty board, which must have one.
std::string encode_book(const Book& book);

} // namespace cinque::perfect
