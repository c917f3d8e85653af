#include "core/study/explorer/game_listing.hpp"

#include "core/arena/folder/file_names.hpp"
#include "core/system/input.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cinque {
namespace {

// Not pictures: they repeat games, and most have none.
bool is_named_as_games(const Path& file) {
    constexpr std::array<std::string_view, 6> extensions{".sgf", ".psq", ".rec",
                                                         ".sav", ".lib", ".txt"};
    return std::ranges::count(extensions, to_lower(to_utf8(file.extension()))) > 0;
}

} // namespace

std::vector<std::vector<ListedFile>> in_batches(std::vector<ListedFile> files) {
    constexpr std::size_t usual_batch = 64;
    std::vector<std::vector<ListedFile>> batches;
    bool follows_large_file = false;
    for (ListedFile& file : files) {
        const bool is_large = file.bytes > mebibyte / 16;
        // By its name and not by its place, which every new file before it would change.
        const bool starts_batch = std::filesystem::hash_value(file.path) % usual_batch == 0;
        if (batches.empty() || is_large || follows_large_file || starts_batch) {
            batches.emplace_back();
        }
        follows_large_file = is_large;
        batches.back().push_back(std::move(file));
    }
    return batches;
}

GameListing GameLister::list(const Path& place, const StopSignal& stop) {
    GameListing listing;
    std::vector<Path> left_out;
    if (std::error_code unreadable;
        !is_standard_input(place) && std::filesystem::is_directory(place, unreadable)) {
        add_folder(place, listing, left_out, stop);
    } else {
        add_file(place, listing);
    }
    if (!left_out.empty()) {
        listing.notes.push_back(plural_message(
            "In {1}, {0} file is not named as a file of games, and is left out: {2}.",
            "In {1}, {0} files are not named as files of games, and are left out. The first is "
            "{2}.",
            left_out.size(), to_utf8(place), to_utf8(left_out.front().lexically_relative(place))));
    }
    return listing;
}

bool GameLister::is_new(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::canonical(path, error);
    return seen_.insert((error ? path : real).native()).second;
}

void GameLister::add_file(const Path& file, GameListing& listing) {
    if (is_new(file)) {
        std::error_code told_on_reading;
        listing.files.push_back({file, std::filesystem::file_size(file, told_on_reading),
                                 std::filesystem::last_write_time(file, told_on_reading)});
    }
}

void GameLister::add_folder(const Path& folder, GameListing& listing, std::vector<Path>& left_out,
                            const StopSignal& stop) {
    if (!is_new(folder)) {
        return; // Also ends a circle of links.
    }
    std::error_code error;
    if (std::filesystem::exists(folder / match_file::terms, error)) {
        add_file(folder / match_file::games, listing);
        return;
    }
    std::vector<std::filesystem::directory_entry> entries;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (!to_utf8(entry->path().filename()).starts_with('.')) {
            entries.push_back(*entry);
        }
    }
    if (error) {
        listing.problems.push_back(
            message("Cannot read {0}: {1}.", to_utf8(folder), error.message()));
    }
    std::sort(entries.begin(), entries.end());
    for (const std::filesystem::directory_entry& entry : entries) {
        if (stop.is_stopped()) {
            return;
        }
        if (entry.is_directory(error)) {
            add_folder(entry.path(), listing, left_out, stop);
        } else if (is_named_as_games(entry.path()) && !entry.is_other(error)) {
            add_file(entry.path(), listing); // Not a pipe, on which reading would wait for ever.
        } else {
            left_out.push_back(entry.path());
        }
    }
}

} // namespace cinque
