#include "core/arena/folder/past_matches.hpp"

#include "core/arena/folder/file_names.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <chrono>
#include <functional>

namespace cinque {
namespace {

// std::chrono::clock_cast is not in every standard library yet.
std::time_t written_at(const Path& file) {
    using std::chrono::system_clock;
    std::error_code missing;
    const std::filesystem::file_time_type written = last_write_time(file, missing);
    const auto now = std::filesystem::file_time_type::clock::now();
    return missing ? 0
                   : system_clock::to_time_t(system_clock::now() -
                                             duration_cast<system_clock::duration>(now - written));
}

PastMatch past_match_in(const Path& folder) {
    const std::time_t last_played = written_at(folder / match_file::journal);
    try {
        const MatchTerms terms = read_match_terms(folder);
        return {folder, title_of(terms), terms.entrants.size(), last_played};
    } catch (const Error&) { // Opening it gives the reason.
        return {folder, verbatim(to_utf8(folder.filename())), 0, last_played};
    }
}

} // namespace

Path matches_folder() {
    return user_data_folder() / "matches";
}

Path unused_match_folder(const std::string& name) {
    Path folder = matches_folder() / to_path(name);
    std::error_code unreadable;
    for (int copy = 2; exists(folder, unreadable); ++copy) {
        folder = matches_folder() / to_path(name + '-' + std::to_string(copy));
    }
    return folder;
}

std::vector<PastMatch> past_matches() {
    std::vector<PastMatch> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(matches_folder(), error), end; entry != end;
         entry.increment(error)) {
        if (exists(entry->path() / match_file::terms, error)) {
            found.push_back(past_match_in(entry->path()));
        }
    }
    std::ranges::sort(found, std::greater(), [](const PastMatch& match) {
        return std::pair(match.last_played, match.folder);
    });
    return found;
}

} // namespace cinque
