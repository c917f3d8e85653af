// Finds the files of games in a file or folder that the user names.
#pragma once

#include "core/system/files.hpp"
#include "core/tasks/stop_signal.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <filesystem>
#include <set>
#include <vector>

namespace cinque {

// With what tells whether it has changed since it was listed.
struct ListedFile {
    Path path;
    std::uintmax_t bytes = 0;
    std::filesystem::file_time_type written{};

    friend bool operator==(const ListedFile&, const ListedFile&) = default;
};

struct GameListing {
    std::vector<ListedFile> files; // In the order of their names.
    std::vector<Message> problems; // Folders that cannot be read.
    std::vector<Message> notes;    // What is left out, and why.
};

// Parts the files into runs that are indexed apart, so that a new or changed file has only its own
// run read again. A large file is alone in its run, and small ones are about 64 together.
std::vector<std::vector<ListedFile>> in_batches(std::vector<ListedFile> files);

// Lists each file once, under whatever names and in however many places it turns up.
class GameLister {
public:
    // A file is taken whatever its name. Of a folder and those in it, the files are taken that are
    // named as games and not hidden; of a match's folder, only its games.
    GameListing list(const Path& place, const StopSignal& stop);

private:
    bool is_new(const Path& path);
    void add_file(const Path& file, GameListing& listing);
    void add_folder(const Path& folder, GameListing& listing, std::vector<Path>& left_out,
                    const StopSignal& stop);

    std::set<Path::string_type> seen_;
};

} // namespace cinque
