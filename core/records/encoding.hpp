// How text is laid out in a file's bytes: byte order marks, UTF-16 and line ends.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cinque {

// Without byte order mark, with UTF-16 turned into UTF-8 and every line ending in '\n'. Other
// bytes stay. The result is a view of `bytes` or, if they had to change, of `storage`.
std::string_view plain_text(std::string_view bytes, std::string& storage);

// Whether the bytes are UTF-16 or start with UTF-8's byte order mark.
bool is_marked_as_unicode(std::string_view bytes);

// A part of a plain_text(), as offsets.
struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;
};

// The bytes with `text` in place of this part of their plain_text(). `text` takes their line ends,
// and is UTF-16 if they are.
std::string replace_text(std::string_view bytes, Extent part, std::string_view text);

// The same, with `text` on new lines at the end.
std::string append_text(std::string_view bytes, std::string_view text);

// Where `part`, which is a view of `text`, begins.
inline std::size_t offset_in(std::string_view text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}

bool is_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);

// The start of a piece of a file, fit to be quoted in a message.
std::string excerpt(std::string_view text);

} // namespace cinque
