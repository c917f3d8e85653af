// What two runs of one match have in common: all but the times and the memory that they measured.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace cinque::test {

// Drops the comments, and the line breaks, which depend on their length.
inline std::string sgf_without_times(std::string_view sgf) {
    std::string games;
    for (std::size_t at = 0; at < sgf.size(); ++at) {
        if (sgf.substr(at).starts_with("C[")) {
            at = std::min(sgf.find(']', at), sgf.size());
        } else if (sgf[at] != '\n') {
            games += sgf[at];
        }
    }
    return games;
}

// Of a report in JSON, which has one key on each line.
inline std::string json_without_times(std::string json) {
    for (const std::string_view key : {"_move_ms\"", "peak_memory_bytes\""}) {
        for (std::size_t at = json.find(key); at != std::string::npos; at = json.find(key, at)) {
            json.erase(at, json.find('\n', at) - at);
        }
    }
    return json;
}

} // namespace cinque::test
