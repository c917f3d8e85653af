// A player's file, which its author may rebuild at any moment.
#pragma once

#include "core/players/player_choice.hpp"

#include <cstdint>
#include <filesystem>
#include <string>

namespace cinque {

// The path that names the file from any folder. If the file is a link, it stays one.
Path absolute_file(const Path& file);

bool is_same_file(const Path& one, const Path& other);

// Tells one build of a file from the next. A missing file has a stamp too.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

FileStamp stamp_of(const Path& file);

struct PinnedFile {
    FileStamp stamp;
    std::string bytes;
};

// A choice whose Players all run its file as it is now, whatever happens to the file later. The
// libraries, scripts and data that the file uses are not pinned. Throws an Error.
PlayerChoice pinned(PlayerChoice choice);

// The build that a Player made from this choice would run now.
FileStamp current_build(const PlayerChoice& choice);

// What to load or start for a choice: its file, or a copy that goes away with this object. The copy
// is beside the original, so that whatever the file finds by its own place is still found.
class LoadableFile {
public:
    enum class Prefer : std::uint8_t {
        original, // Unless it is no longer the pinned build.
        copy,     // So that the author can rebuild, unless the folder is read-only.
    };

    // Throws an Error if the file cannot be read.
    LoadableFile(const PlayerChoice& choice, Prefer prefer);
    LoadableFile(const LoadableFile&) = delete;
    LoadableFile& operator=(const LoadableFile&) = delete;
    ~LoadableFile() { release(); }

    [[nodiscard]] const Path& path() const { return path_; }

    // For when it has been loaded: removes a copy early where the system allows that, so that
    // nothing is left if this process is killed.
    void release();

private:
    bool copy_to(const Path& folder, const std::string& bytes);

    Path path_;
    bool is_copy_ = false;
};

} // namespace cinque
