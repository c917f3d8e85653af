#include "core/records/text_lines.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

// Web pages leave no-break spaces, and files that were joined leave byte order marks.
std::string_view trim_unseen(std::string_view line) {
    for (std::size_t before = 0; before != line.size();) {
        before = line.size();
        line = trim(line);
        for (const std::string_view unseen : {"\u00A0", "\u200B", "\u3000", "\uFEFF", "\x1A"}) {
            line.remove_prefix(line.starts_with(unseen) ? unseen.size() : 0);
            line.remove_suffix(line.ends_with(unseen) ? unseen.size() : 0);
        }
    }
    return line;
}

bool is_visible_ascii(char c) {
    return c > ' ' && c <= '~';
}

} // namespace

void TextLines::advance() {
    line_ = {};
    while (line_.empty() && !rest_.empty()) {
        line_ = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
        ++lines_read_;
        if (!line_.empty() &&
            !(is_visible_ascii(line_.front()) && is_visible_ascii(line_.back()))) {
            line_ = trim_unseen(line_);
        }
    }
    number_ = line_.empty() ? number_ : lines_read_;
}

Extent TextLines::extent() const {
    const std::size_t begin = at_end() ? text_.size() : offset_in(text_, line_);
    return {begin, begin + line_.size()};
}

void TextLines::fail(const Message& cause) const {
    throw Error(at_line(number_, cause));
}

Numbers read_numbers(std::string_view line, std::string_view separators) {
    Numbers numbers;
    while (!line.empty()) {
        const auto end = std::ranges::find_first_of(line, separators);
        const std::string_view field(line.begin(), end);
        const std::optional<int> value = parse_integer<int>(trim(field));
        if (!value || numbers.count == numbers.values.size()) {
            return {};
        }
        numbers.values[numbers.count++] = *value;
        line = trim(line.substr(std::min(field.size() + 1, line.size())));
    }
    return numbers;
}

FoundGame find_game_at(std::size_t line, const std::function<FoundGame()>& read) {
    try {
        FoundGame game = read();
        game.line = line;
        return game;
    } catch (const Error& error) {
        return {.error = error.reason(), .line = line};
    }
}

} // namespace cinque
