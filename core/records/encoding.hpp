// The encodings in which games arrive: byte order marks, UTF-16, line ends and older character
// sets.
#pragma once

#include "core/system/charset/charset.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

// Without byte order mark, with UTF-16 turned into UTF-8 and every line ending in '\n'. Other
// bytes stay. The result is a view of `bytes` or, if they had to change, of `storage`.
std::string_view plain_text(std::string_view bytes, std::string& storage);

// Which bytes start a character whose second byte can look like ASCII.
enum class LeadBytes : std::uint8_t { none, shift_jis, all_high };

constexpr bool is_lead_byte(char c, LeadBytes leads) {
    const auto byte = static_cast<unsigned char>(c);
    const bool half_width_kana = leads == LeadBytes::shift_jis && byte >= 0xA0 && byte < 0xE0;
    return leads != LeadBytes::none && byte > 0x80 && !half_width_kana;
}

// Turns the text of one game after another into UTF-8.
class TextDecoder {
public:
    // Takes the declared character set if `sample` fits it, or else the likeliest one.
    void choose(std::string_view sample, std::string_view declared = {});

    [[nodiscard]] LeadBytes lead_bytes() const { return lead_bytes_; }
    // Always valid UTF-8: what cannot be read becomes U+FFFD.
    [[nodiscard]] std::string decode(std::string_view bytes) const;

private:
    const Decoder& open(const Charset& charset);
    bool try_charset(std::string_view name, std::string_view sample);

    std::map<unsigned, Decoder> decoders_; // By code page, since opening one is slow.
    Decoder decoder_;                      // Empty for UTF-8.
    Decoder western_;
    LeadBytes lead_bytes_ = LeadBytes::none;
};

bool is_ascii(std::string_view text);

// The start of a piece of a file, fit to be quoted in a message.
std::string excerpt(std::string_view text);

} // namespace cinque
