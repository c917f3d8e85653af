// The character sets that a file may declare or the user may name. None is ever guessed.
#pragma once

#include "core/system/charset/charset.hpp"
#include "core/text/message.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace cinque {

// Which bytes start a character whose second byte can look like ASCII.
enum class LeadBytes : std::uint8_t { none, shift_jis, all_high };

constexpr bool is_lead_byte(char c, LeadBytes leads) {
    const auto byte = static_cast<unsigned char>(c);
    const bool half_width_kana = leads == LeadBytes::shift_jis && byte >= 0xA0 && byte < 0xE0;
    return leads != LeadBytes::none && byte > 0x80 && !half_width_kana;
}

struct Charset {
    std::string_view name;
    Message script;           // What it is used for, such as "Cyrillic".
    std::string_view aliases; // In lower case, without punctuation, each between spaces.
    SystemCharset system;
    LeadBytes lead_bytes = LeadBytes::none;
};

// In the order for a list. The first is UTF-8.
std::span<const Charset> all_charsets();

// By any usual spelling of its name. Null if there is none such.
const Charset* find_charset(std::string_view name);

// Turns the texts of one game into UTF-8.
class TextDecoder {
public:
    // Null stands for UTF-8.
    explicit TextDecoder(const Charset* charset) : charset_(charset) {}

    // Always valid UTF-8: what does not fit the character set has U+FFFD in it.
    std::string decode(std::string_view bytes);
    // Whether any text did not fit.
    [[nodiscard]] bool failed() const { return failed_; }

private:
    const Charset* charset_;
    Decoder decoder_; // Opened for the first text that is not ASCII.
    bool failed_ = false;
};

} // namespace cinque
