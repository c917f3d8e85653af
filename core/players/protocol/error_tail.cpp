#include "core/players/protocol/error_tail.hpp"

#include "core/players/protocol/vocabulary.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque::protocol {

void ErrorTail::feed(std::string_view bytes) {
    constexpr std::size_t most_bytes = 4096;
    bytes_ += bytes;
    bytes_.erase(0, bytes_.size() - std::min(bytes_.size(), most_bytes));
}

std::vector<std::string> ErrorTail::lines() const {
    constexpr std::ptrdiff_t most_lines = 6;
    constexpr std::size_t longest_shown = 400;
    std::vector<std::string> kept;
    for (const std::string_view line : split(bytes_, '\n')) {
        if (!trim(line).empty()) {
            kept.push_back(
                one_line(line.substr(0, line.find_last_not_of('\r') + 1), longest_shown));
        }
    }
    kept.erase(kept.begin(), kept.end() - std::min(std::ssize(kept), most_lines));
    return kept;
}

} // namespace cinque::protocol
