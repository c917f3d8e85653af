// Cuts a stream of bytes into lines, in bounded memory.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace cinque::protocol {

inline constexpr std::size_t longest_line = 16384;

struct RawLine {
    std::string text;
    bool is_overlong = false; // Then `text` is its start, and the rest is dropped.
};

// CR, LF and CRLF all end a line. Empty lines are skipped.
class LineReader {
public:
    void feed(std::string_view bytes);

    // Takes what has come since the last line's end as a line.
    void finish_line();

    std::optional<RawLine> next();

private:
    std::deque<RawLine> lines_;
    std::string partial_;
    bool is_dropping_ = false;
};

} // namespace cinque::protocol
