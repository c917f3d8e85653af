#include "core/players/protocol/line_reader.hpp"

#include <utility>

namespace cinque::protocol {

void LineReader::feed(std::string_view bytes) {
    for (const char c : bytes) {
        if (c == '\r' || c == '\n') {
            finish_line();
        } else if (partial_.size() == longest_line) {
            // Reported at once, because its end may never come.
            lines_.push_back({partial_, true});
            partial_.clear();
            is_dropping_ = true;
        } else if (!is_dropping_) {
            partial_ += c;
        }
    }
}

void LineReader::finish_line() {
    if (!partial_.empty()) {
        lines_.push_back({std::exchange(partial_, {})});
    }
    is_dropping_ = false;
}

std::optional<RawLine> LineReader::next() {
    if (lines_.empty()) {
        return std::nullopt;
    }
    RawLine line = std::move(lines_.front());
    lines_.pop_front();
    return line;
}

} // namespace cinque::protocol
