// Operations on text and numbers that give the same result in every locale.
#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

// Changes ASCII letters only.
std::string to_lower(std::string_view text);

std::string_view trim(std::string_view text);

// Keeps empty pieces: "a,,b" has three.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string join(std::span<const std::string> pieces, std::string_view separator);

// Replaces each byte, or unit of UTF-16, that is not part of a character with U+FFFD.
std::string to_valid_utf8(std::string_view text);
std::string to_valid_utf8(std::u16string_view text);

// The whole text as a decimal number, or nothing.
template <std::integral Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

// The whole text as a finite number with a decimal point, or nothing.
std::optional<double> parse_decimal(std::string_view text);

// With a decimal point, and `decimals` digits after it.
std::string format_decimal(double value, int decimals);

} // namespace cinque
