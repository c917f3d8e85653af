#include "core/records/encoding.hpp"

#include "core/text/strings.hpp"

#include <boost/nowide/utf/convert.hpp>

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

namespace cinque {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// UTF-16 starts with a byte order mark, or else with the zero bytes of two ASCII characters.
std::optional<std::endian> utf16_order(std::string_view bytes) {
    for (const std::endian order : {std::endian::big, std::endian::little}) {
        const std::size_t high = order == std::endian::big ? 0 : 1;
        if (bytes.starts_with(high == 0 ? "\xFE\xFF" : "\xFF\xFE") ||
            (bytes.size() >= 4 && bytes[high] == 0 && bytes[high + 2] == 0 &&
             bytes[1 - high] != 0)) {
            return order;
        }
    }
    return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t index = 0; index < units.size(); ++index) {
        units[index] =
            static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * index + high]) << 8U |
                                  static_cast<unsigned char>(bytes[2 * index + 1 - high]));
    }
    return to_valid_utf8(units);
}

std::string to_utf16(std::string_view text, std::endian order) {
    std::string bytes;
    for (const char16_t unit :
         boost::nowide::utf::convert_string<char16_t>(text.data(), text.data() + text.size())) {
        bytes += static_cast<char>(order == std::endian::big ? unit >> 8U : unit);
        bytes += static_cast<char>(order == std::endian::big ? unit : unit >> 8U);
    }
    return bytes;
}

std::string_view first_line_end(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    return end == std::string_view::npos ? "\n"
                                         : text.substr(end, text.substr(end, 2) == "\r\n" ? 2 : 1);
}

std::string with_line_feeds(std::string_view text) {
    std::string changed;
    changed.reserve(text.size());
    for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        changed.append(text.substr(0, end)).push_back('\n');
        text.remove_prefix(end + first_line_end(text.substr(end)).size());
    }
    return std::move(changed.append(text));
}

std::string_view without_byte_order_marks(std::string_view text) {
    while (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    return text;
}

std::string replace_in_bytes(std::string_view bytes, Extent part, std::string_view text) {
    const auto offset_in_bytes = [bytes](std::size_t in_plain_text) {
        std::size_t offset = bytes.size() - without_byte_order_marks(bytes).size();
        for (; in_plain_text > 0; --in_plain_text) {
            offset += bytes.substr(offset, 2) == "\r\n" ? 2U : 1U;
        }
        return offset;
    };
    std::string changed(bytes.substr(0, offset_in_bytes(part.begin)));
    const std::string_view line_end = first_line_end(bytes);
    for (const char& c : text) {
        changed += c == '\n' ? line_end : std::string_view(&c, 1);
    }
    return std::move(changed.append(bytes.substr(offset_in_bytes(part.end))));
}

} // namespace

std::string_view plain_text(std::string_view bytes, std::string& storage) {
    if (const std::optional<std::endian> order = utf16_order(bytes)) {
        bytes = storage = from_utf16(bytes, *order);
    }
    if (bytes.find('\r') != std::string_view::npos) {
        bytes = storage = with_line_feeds(bytes);
    }
    return without_byte_order_marks(bytes);
}

bool is_marked_as_unicode(std::string_view bytes) {
    return utf16_order(bytes) || bytes.starts_with(byte_order_mark);
}

std::string replace_text(std::string_view bytes, Extent part, std::string_view text) {
    if (const std::optional<std::endian> order = utf16_order(bytes)) {
        return to_utf16(replace_in_bytes(from_utf16(bytes, *order), part, text), *order);
    }
    return replace_in_bytes(bytes, part, text);
}

std::string append_text(std::string_view bytes, std::string_view text) {
    std::string storage;
    const std::string_view before = plain_text(bytes, storage);
    return replace_text(bytes, {before.size(), before.size()},
                        std::string(before.ends_with('\n') ? "" : "\n").append(text));
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

bool is_valid_utf8(std::string_view text) {
    return text == to_valid_utf8(text);
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 24;
    text = text.substr(0, longest);
    std::string shown = to_valid_utf8(text.substr(0, text.find('\n')));
    std::ranges::replace_if(
        shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '?');
    return shown;
}

} // namespace cinque
