#include "core/records/charsets.hpp"

#include "core/records/encoding.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace cinque {

std::span<const Charset> all_charsets() {
    // Each name stands for the largest set that contains it, as it does in a web browser.
    // clang-format off
    static const std::vector<Charset> charsets{
        {"UTF-8", message("Unicode"), " utf8 ", {"UTF-8", 65001}},
        {"Windows-1252", message("Western European"), " windows1252 cp1252 latin1 iso88591 ",
         {"CP1252", 1252}},
        {"ISO-8859-15", message("Western European"), " iso885915 latin9 ", {"ISO-8859-15", 28605}},
        {"Windows-1250", message("Central European"), " windows1250 cp1250 ", {"CP1250", 1250}},
        {"ISO-8859-2", message("Central European"), " iso88592 latin2 ", {"ISO-8859-2", 28592}},
        {"Windows-1257", message("Baltic"), " windows1257 cp1257 ", {"CP1257", 1257}},
        {"Windows-1254", message("Turkish"), " windows1254 cp1254 latin5 iso88599 ",
         {"CP1254", 1254}},
        {"Windows-1251", message("Cyrillic"), " windows1251 cp1251 ", {"CP1251", 1251}},
        {"KOI8-R", message("Cyrillic"), " koi8r ", {"KOI8-R", 20866}},
        {"ISO-8859-5", message("Cyrillic"), " iso88595 ", {"ISO-8859-5", 28595}},
        {"GBK", message("Simplified Chinese"), " gbk gb2312 gb18030 cp936 windows936 euccn ",
         {"GB18030", 54936}, LeadBytes::all_high},
        {"Big5", message("Traditional Chinese"), " big5 cp950 windows950 ",
         {"CP950", 950}, LeadBytes::all_high},
        {"Shift_JIS", message("Japanese"), " shiftjis sjis xsjis cp932 ms932 windows31j ",
         {"CP932", 932}, LeadBytes::shift_jis},
        {"EUC-JP", message("Japanese"), " eucjp ", {"EUC-JP", 20932}},
        {"EUC-KR", message("Korean"), " euckr cp949 uhc ksc56011987 ", {"CP949", 949}},
    };
    // clang-format on
    return charsets;
}

const Charset* find_charset(std::string_view name) {
    std::string key = to_lower(name);
    std::erase_if(key, [](char c) { return !is_letter(c) && !is_digit(c); });
    key = ' ' + key + ' ';
    const std::span<const Charset> charsets = all_charsets();
    const auto found = std::ranges::find_if(charsets, [&key](const Charset& charset) {
        return charset.aliases.find(key) != std::string_view::npos;
    });
    return found == charsets.end() ? nullptr : &*found;
}

std::string TextDecoder::decode(std::string_view bytes) {
    if (is_ascii(bytes)) {
        return std::string(bytes);
    }
    if (charset_ == nullptr || charset_ == all_charsets().data()) {
        failed_ = failed_ || !is_valid_utf8(bytes);
        return to_valid_utf8(bytes);
    }
    if (!decoder_) {
        decoder_ = make_decoder(charset_->system);
    }
    std::optional<std::string> text = decoder_(bytes);
    failed_ = failed_ || !text;
    return text ? std::move(*text) : to_valid_utf8(bytes);
}

} // namespace cinque
