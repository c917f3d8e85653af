#include "core/records/encoding.hpp"

#include "core/text/strings.hpp"

#include <algorithm>
#include <array>

namespace cinque {
namespace {

struct KnownCharset {
    std::string_view names; // In lower case, without punctuation, each between spaces.
    Charset charset;
    LeadBytes lead_bytes = LeadBytes::none;
};

// Each name stands for the largest set that contains it, as it does in a web browser.
constexpr std::array<KnownCharset, 12> known_charsets{{
    {" gbk gb2312 gb18030 cp936 windows936 euccn ", {"GB18030", 54936}, LeadBytes::all_high},
    {" shiftjis sjis xsjis cp932 ms932 windows31j ", {"CP932", 932}, LeadBytes::shift_jis},
    {" big5 cp950 windows950 ", {"CP950", 950}, LeadBytes::all_high},
    {" euckr cp949 uhc ksc56011987 ", {"CP949", 949}},
    {" eucjp ", {"EUC-JP", 20932}},
    {" latin1 iso88591 cp1252 windows1252 ", {"CP1252", 1252}},
    {" latin2 iso88592 ", {"ISO-8859-2", 28592}},
    {" iso88595 ", {"ISO-8859-5", 28595}},
    {" latin9 iso885915 ", {"ISO-8859-15", 28605}},
    {" cp1250 windows1250 ", {"CP1250", 1250}},
    {" cp1251 windows1251 ", {"CP1251", 1251}},
    {" koi8r ", {"KOI8-R", 20866}},
}};

const KnownCharset* find_charset(std::string_view name) {
    std::string key = to_lower(name);
    std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
    key = ' ' + key + ' ';
    const auto found = std::ranges::find_if(known_charsets, [&](const KnownCharset& known) {
        return known.names.find(key) != std::string_view::npos;
    });
    return found == known_charsets.end() ? nullptr : &*found;
}

unsigned byte_at(std::string_view text, std::size_t index) {
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0U;
}

struct Utf8Census {
    std::size_t two_bytes = 0;
    std::size_t longer = 0;
    std::size_t invalid = 0;
};

Utf8Census count_utf8(std::string_view text) {
    Utf8Census census;
    while (!text.empty()) {
        const std::size_t length = utf8_length(text);
        census.invalid += length == 0 ? 1 : 0;
        census.two_bytes += length == 2 ? 1 : 0;
        census.longer += length > 2 ? 1 : 0;
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return census;
}

// Accents stand alone among ASCII letters, while Chinese and Japanese characters come in pairs of
// bytes, each set favouring its own ranges.
std::string_view guess_charset(std::string_view text) {
    std::size_t high_pairs = 0;
    std::size_t low_leads = 0;
    std::size_t low_seconds = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const unsigned lead = byte_at(text, index);
        if (lead >= 0x80) {
            const unsigned second = byte_at(text, ++index);
            const bool curly_quote_or_dash = lead >= 0x91 && lead <= 0x97 && second < 0x40;
            ++(lead < 0xA0 && !curly_quote_or_dash ? low_leads
               : second >= 0x80                    ? high_pairs
                                                   : low_seconds);
        }
    }
    if (low_leads > high_pairs + low_seconds) {
        return "sjis";
    }
    if (2 * high_pairs < low_seconds) {
        return "latin1";
    }
    return 5 * low_seconds > high_pairs ? "big5" : "gbk";
}

void append_utf8(std::string& text, unsigned code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> more) | code >> (6 * more));
    for (unsigned left = more; left > 0; --left) {
        text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t index) {
        return byte_at(bytes, index + (big_endian ? 0 : 1)) << 8U |
               byte_at(bytes, index + (big_endian ? 1 : 0));
    };
    std::string text;
    text.reserve(bytes.size() / 2);
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        unsigned code = unit(index);
        if (code >> 10U == 0x36 && unit(index + 2) >> 10U == 0x37) {
            index += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(index) & 0x3FFU));
        }
        append_utf8(text, code >> 11U == 0x1B ? 0xFFFD : code);
    }
    return text;
}

// With a byte order mark, or else with the zero bytes of two ASCII characters.
bool is_utf16(std::string_view bytes, bool big_endian) {
    const std::size_t high = big_endian ? 0 : 1;
    return bytes.starts_with(big_endian ? "\xFE\xFF" : "\xFF\xFE") ||
           (bytes.size() >= 4 && bytes[high] == 0 && bytes[high + 2] == 0 && bytes[1 - high] != 0);
}

std::string with_line_feeds(std::string_view text) {
    std::string changed;
    changed.reserve(text.size());
    for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        changed.append(text.substr(0, end)).push_back('\n');
        text.remove_prefix(end + (byte_at(text, end + 1) == '\n' ? 2 : 1));
    }
    return std::move(changed.append(text));
}

} // namespace

std::string_view plain_text(std::string_view bytes, std::string& storage) {
    if (const bool big_endian = is_utf16(bytes, true); big_endian || is_utf16(bytes, false)) {
        bytes = storage = from_utf16(bytes, big_endian);
    }
    if (bytes.find('\r') != std::string_view::npos) {
        bytes = storage = with_line_feeds(bytes);
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    while (bytes.starts_with(byte_order_mark)) {
        bytes.remove_prefix(byte_order_mark.size());
    }
    return bytes;
}

void TextDecoder::choose(std::string_view sample, std::string_view declared) {
    decoder_ = nullptr;
    lead_bytes_ = LeadBytes::none;
    if (is_ascii(sample)) {
        return;
    }
    const Utf8Census census = count_utf8(sample);
    if (census.invalid == 0) {
        // Editors save as UTF-8 and leave the declaration. But a Chinese character or two can also
        // pass for UTF-8's two-byte ones, of which only the accents that start with C3 are
        // likelier.
        const bool by_chance = census.longer == 0 && census.two_bytes <= 2 &&
                               sample.find('\xC3') == std::string_view::npos;
        const KnownCharset* known = find_charset(declared);
        if (by_chance && known != nullptr && known->lead_bytes == LeadBytes::all_high) {
            try_charset(declared, sample);
        }
        return;
    }
    const bool damaged_utf8 = census.two_bytes + 2 * census.longer >= 3 * census.invalid;
    if (!try_charset(declared, sample) && !damaged_utf8 &&
        !try_charset(guess_charset(sample), sample)) {
        try_charset("latin1", sample);
    }
}

const Decoder& TextDecoder::open(const Charset& charset) {
    Decoder& decoder = decoders_[charset.code_page];
    if (!decoder) {
        decoder = make_decoder(charset);
    }
    return decoder;
}

bool TextDecoder::try_charset(std::string_view name, std::string_view sample) {
    const KnownCharset* known = find_charset(name);
    if (known == nullptr) {
        return false;
    }
    if (!open(known->charset)(sample)) {
        return false;
    }
    decoder_ = open(known->charset);
    western_ = open(find_charset("latin1")->charset);
    lead_bytes_ = known->lead_bytes;
    return true;
}

std::string TextDecoder::decode(std::string_view bytes) const {
    if (is_ascii(bytes)) {
        return std::string(bytes);
    }
    std::optional<std::string> text = decoder_ ? decoder_(bytes) : std::nullopt;
    if (decoder_ && !text) {
        text = western_(bytes); // A final accent and its bracket passed for one character.
    }
    return to_valid_utf8(text ? *text : bytes);
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::string shown = to_valid_utf8(text.substr(0, std::min(text.find('\n'), longest)));
    std::ranges::replace_if(
        shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, '?');
    return shown;
}

} // namespace cinque
