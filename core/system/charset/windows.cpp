#include "core/system/charset/charset.hpp"

#include <windows.h>

namespace cinque {

Decoder make_decoder(const SystemCharset& charset) {
    // Wine lacks GB 18030, of which GBK is the part in common use.
    constexpr UINT gb18030 = 54936;
    constexpr UINT gbk = 936;
    const bool use_gbk = charset.code_page == gb18030 && !IsValidCodePage(gb18030);
    return [page = use_gbk ? gbk : charset.code_page](
               std::string_view bytes) -> std::optional<std::string> {
        if (bytes.empty()) {
            return std::string();
        }
        const int size = static_cast<int>(bytes.size());
        std::wstring wide(bytes.size(), L'\0');
        const int units =
            MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size);
        if (units == 0) {
            return std::nullopt;
        }
        constexpr int most_growth = 3;
        std::string text(static_cast<std::size_t>(units) * most_growth, '\0');
        text.resize(static_cast<std::size_t>(WideCharToMultiByte(
            CP_UTF8, 0, wide.data(), units, text.data(), units * most_growth, nullptr, nullptr)));
        return text;
    };
}

} // namespace cinque
