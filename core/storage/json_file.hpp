// A user's file that holds one JSON object with a "version". Include this from source files only:
// it brings nlohmann/json with it.
#pragma once

#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>

namespace cinque {

using Json = nlohmann::json;

struct JsonFile {
    Path path;
    int version = 1; // The newest that this release understands.

    // Calls `take` with the content, if there is any, and returns what the user should be told. A
    // file that is not JSON, or for which `take` throws, is set aside. One from a newer release is
    // left as it is.
    [[nodiscard]] std::optional<Message> read(const std::function<void(const Json&)>& take) const;

    // The content, or an empty object if anything is wrong. It leaves the file as it is.
    [[nodiscard]] Json peek() const;

    // Reads, changes and writes the content under a lock, so that two programs lose none of each
    // other's changes. Throws an Error if it cannot, and never overwrites what it cannot read.
    void update(const std::function<void(Json&)>& change) const;
};

} // namespace cinque
