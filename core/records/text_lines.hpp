// Reads a text line by line, for the formats that have a move on each.
#pragma once

#include "core/records/reading.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace cinque {

// A place in a text. Blank lines are skipped, and a copy goes on by itself.
class TextLines {
public:
    explicit TextLines(std::string_view text) : text_(text), rest_(text) { advance(); }

    [[nodiscard]] bool at_end() const { return line_.empty(); }
    // Without the space around it.
    [[nodiscard]] std::string_view line() const { return line_; }
    // From 1. At the end, that of the last line.
    [[nodiscard]] std::size_t number() const { return number_; }
    // Where the line is in the text.
    [[nodiscard]] Extent extent() const;
    // Whether the text stops in this line, with no line end.
    [[nodiscard]] bool lacks_line_end() const { return rest_.empty() && !text_.ends_with('\n'); }
    void advance();

    // Throws an Error that names this line.
    [[noreturn]] void fail(const Message& cause) const;

private:
    std::string_view text_;
    std::string_view rest_;
    std::string_view line_;
    std::size_t number_ = 1;
    std::size_t lines_read_ = 0;
};

struct Numbers {
    std::array<int, 5> values{};
    std::size_t count = 0;
};

// The whole numbers of a line, between any of `separators`. None if it holds anything else.
Numbers read_numbers(std::string_view line, std::string_view separators);

// The game that `read` returns, or the Error that it throws.
FoundGame find_game_at(std::size_t line, const std::function<FoundGame()>& read);

} // namespace cinque
