// Text in an older character set, turned into UTF-8 by the system's converter.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace cinque {

struct SystemCharset {
    const char* iconv_name;
    unsigned code_page; // What Windows calls it.
};

// Gives nothing for bytes that are not text in its character set. For one thread at a time.
using Decoder = std::function<std::optional<std::string>(std::string_view)>;

// If the system lacks the character set, the decoder always gives nothing.
Decoder make_decoder(const SystemCharset& charset);

} // namespace cinque
