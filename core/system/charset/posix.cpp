#include "core/system/charset/charset.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>
#include <type_traits>

namespace cinque {

Decoder make_decoder(const SystemCharset& charset) {
    iconv_t opened = iconv_open("UTF-8", charset.iconv_name);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return [](std::string_view) { return std::optional<std::string>(); };
    }
    const std::shared_ptr<std::remove_pointer_t<iconv_t>> converter(opened, iconv_close);
    return [converter](std::string_view bytes) -> std::optional<std::string> {
        constexpr std::size_t most_growth = 3;
        std::string text(bytes.size() * most_growth, '\0');
        char* input = const_cast<char*>(bytes.data()); // iconv only reads it.
        char* output = text.data();
        std::size_t input_left = bytes.size();
        std::size_t output_left = text.size();
        iconv(converter.get(), &input, &input_left, &output, &output_left);
        text.resize(text.size() - output_left);
        return input_left == 0 ? std::optional(std::move(text)) : std::nullopt;
    };
}

} // namespace cinque
