#include "core/text/strings.hpp"

#include <boost/nowide/utf/utf.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <locale>
#include <sstream>

namespace cinque {
namespace {

// Boost's own converters also drop what follows a broken character, which may be a bracket.
template <class Unit>
std::string repaired_utf8(std::basic_string_view<Unit> text) {
    namespace utf = boost::nowide::utf;
    std::string valid;
    valid.reserve(text.size());
    for (auto next = text.begin(); next != text.end();) {
        const auto first = next;
        utf::code_point code = utf::utf_traits<Unit>::decode(next, text.end());
        if (!utf::is_valid_codepoint(code)) {
            code = U'\uFFFD';
            next = first + 1;
        }
        utf::utf_traits<char>::encode(code, std::back_inserter(valid));
    }
    return valid;
}

} // namespace

std::string to_lower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return to_lower(c); });
    return lower;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
    std::string joined;
    for (const std::string& piece : pieces) {
        joined += &piece == pieces.data() ? "" : separator;
        joined += piece;
    }
    return joined;
}

std::string to_valid_utf8(std::string_view text) {
    return repaired_utf8(text);
}

std::string to_valid_utf8(std::u16string_view text) {
    return repaired_utf8(text);
}

std::optional<double> parse_decimal(std::string_view text) {
    // libc++ long lacked from_chars for floating point.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    stream >> std::noskipws >> value;
    const bool whole = !stream.fail() && stream.eof();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string format_decimal(double value, int decimals) {
    return fmt::format("{:.{}f}", value, decimals);
}

} // namespace cinque
