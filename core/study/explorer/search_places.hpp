// Where the user has told the explorer to look, kept in explorer.json.
#pragma once

#include "core/storage/save_queue.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <functional>
#include <vector>

namespace cinque {

struct SearchPlaces {
    bool history = true;
    bool open_file = true;
    std::vector<Path> added; // Files and folders, by their absolute paths.

    // Does nothing if the place is there already.
    void add(const Path& place);

    friend bool operator==(const SearchPlaces&, const SearchPlaces&) = default;
};

class SearchPlacesFile {
public:
    // `tell` is given whatever is wrong with the file, now and when a write finds it.
    SearchPlacesFile(const Path& config_folder, SaveQueue& saves,
                     std::function<void(const Message&)> tell);

    [[nodiscard]] const SearchPlaces& get() const { return places_; }

    // Writes only what differs, so that another window's changes stay.
    void change(const std::function<void(SearchPlaces&)>& edit);

private:
    Path file_;
    SaveQueue& saves_;
    std::function<void(const Message&)> tell_;
    SearchPlaces places_;
};

} // namespace cinque
