// A user's file that holds one JSON object with a "version". People edit these, so comments and
// capitals in the outer keys are accepted. Include this from source files only: it brings
// nlohmann/json with it.
#pragma once

#include "core/storage/save_queue.hpp"
#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

using Json = nlohmann::json;

struct JsonFile {
    Path path;
    int version = 1; // The newest that this release understands.

    // The content, which is empty if there is no file. Throws an Error if the file is damaged or
    // from a newer release, and leaves it as it is.
    [[nodiscard]] Json load() const;

    // Calls `take` with the content, if there is any, and returns what the user must be told. A
    // file that is not JSON, or for which `take` throws, is set aside.
    [[nodiscard]] std::optional<Message> read(const std::function<void(const Json&)>& take) const;

    // Loads, changes and writes the content under a lock, so that two programs lose none of each
    // other's changes. A file with comments is first copied to NAME.commented, since they are not
    // written back. Throws an Error if it cannot, and never replaces what it cannot read.
    void update(const std::function<void(Json&)>& change) const;

    // The same through the queue. A damaged file is first set aside, and one from a newer release
    // is left as it is; `tell` hears of either. `change` returns what to do once it is written.
    void update_later(SaveQueue& saves, const std::string& subject,
                      std::function<void(const Message&)> tell,
                      std::function<SaveQueue::Then(Json&, bool was_damaged)> change) const;

    // Tells the user that the rest of the file has been read.
    [[nodiscard]] Message bad_value(std::string_view key) const;
};

} // namespace cinque
