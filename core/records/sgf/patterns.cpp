#include "core/records/sgf/patterns.hpp"

#include "core/text/strings.hpp"

#include <algorithm>
#include <array>

namespace cinque::sgf {
namespace {

// The properties that programs begin a game with, and then those that describe it.
constexpr std::array<std::string_view, 5> format_ids{"FF", "GM", "SZ", "CA", "AP"};
constexpr std::array<std::string_view, 9> game_info_ids{"PB", "PW", "DT", "EV", "GN",
                                                        "RU", "PC", "SO", "US"};

bool has_at(std::string_view text, std::size_t offset, char c) {
    return offset < text.size() && text[offset] == c;
}

bool is_among(const auto& ids, std::string_view written) {
    return std::ranges::find(ids, property_id(written)) != ids.end();
}

// Servers write identifiers such as 5A. But B or W with a digit may be a damaged move.
bool is_identifier(std::string_view word) {
    if (std::ranges::none_of(word, is_digit)) {
        return true;
    }
    std::string letters = property_id(word);
    std::erase_if(letters, is_digit);
    return !letters.empty() && letters != "B" && letters != "W";
}

// Where the first property of the tree that opens at `offset` would stand.
std::size_t after_opening(std::string_view text, std::size_t offset) {
    return skip_space(text, skip_space(text, offset + 1) + 1);
}

} // namespace

std::string property_id(std::string_view written) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    std::string id(written);
    if (id.size() > 2 && !std::ranges::all_of(id, is_small)) {
        std::erase_if(id, is_small);
    }
    for (char& c : id) {
        c = is_small(c) ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return id;
}

std::size_t skip_space(std::string_view text, std::size_t offset) {
    while (offset < text.size() && is_space(text[offset])) {
        ++offset;
    }
    return offset;
}

std::string_view word_at(std::string_view text, std::size_t offset) {
    std::size_t end = offset;
    while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) {
        ++end;
    }
    return text.substr(offset, end - offset);
}

std::string_view identifier_at(std::string_view text, std::size_t offset) {
    offset = skip_space(text, offset);
    const std::string_view word = word_at(text, offset);
    const bool has_value = has_at(text, skip_space(text, offset + word.size()), '[');
    return has_value && is_identifier(word) ? word : std::string_view();
}

bool is_move_at(std::string_view text, std::size_t offset) {
    const std::string id = property_id(identifier_at(text, offset));
    return id == "B" || id == "W";
}

bool is_header_at(std::string_view text, std::size_t offset) {
    const std::string_view id = identifier_at(text, offset);
    return is_among(format_ids, id) || is_among(game_info_ids, id);
}

bool opens_tree(std::string_view text, std::size_t offset) {
    return has_at(text, offset, '(') && has_at(text, skip_space(text, offset + 1), ';');
}

bool opens_root(std::string_view text, std::size_t offset) {
    if (!opens_tree(text, offset)) {
        return false;
    }
    const std::size_t first = after_opening(text, offset);
    return has_at(text, first + 2, '[') && is_among(format_ids, text.substr(first, 2));
}

std::size_t find_game(std::string_view text, std::size_t from) {
    for (from = text.find('(', from); from != nowhere; from = text.find('(', from + 1)) {
        if (!opens_tree(text, from)) {
            continue;
        }
        const std::size_t first = after_opening(text, from);
        const std::string_view word = word_at(text, first);
        const std::size_t next = skip_space(text, first + word.size());
        if (next == text.size() ||
            std::string_view(word.empty() ? ";()" : "[").find(text[next]) != nowhere) {
            return from;
        }
    }
    return nowhere;
}

std::size_t find_sloppy_game(std::string_view text, std::size_t from) {
    // Further on, a move after a bracket is as likely to be a remark on the game before.
    const std::size_t first = from == 0 ? skip_space(text, 0) : nowhere;
    for (from = text.find_first_of("(;", from); from != nowhere;
         from = text.find_first_of("(;", from + 1)) {
        if (is_header_at(text, from + 1) || (from == first && is_move_at(text, from + 1))) {
            return from;
        }
    }
    return nowhere;
}

std::size_t find_move(std::string_view text) {
    for (std::size_t open = text.find('['); open != nowhere; open = text.find('[', open + 1)) {
        if (word_at(text, open + 1).size() != 2 || !has_at(text, open + 3, ']')) {
            continue;
        }
        const std::size_t end = text.substr(0, open).find_last_not_of(" \t\n") + 1;
        std::size_t start = end;
        while (start > 0 && is_letter(text[start - 1])) {
            --start;
        }
        // A lost bracket runs the text before it into the identifier.
        if (end > 0 && (text[end - 1] == 'B' || text[end - 1] == 'W')) {
            return end - 1;
        }
        if (is_move_at(text, start)) {
            return start;
        }
    }
    return nowhere;
}

} // namespace cinque::sgf
