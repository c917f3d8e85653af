#include "core/arena/report/html.hpp"

#include "core/text/strings.hpp"

#include <cmath>

namespace cinque::html {

std::string escape(std::string_view text) {
    std::string markup;
    for (const char c : to_valid_utf8(text)) {
        if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
            markup += c;
        } else {
            markup.append("&#").append(std::to_string(static_cast<int>(c))).append(";");
        }
    }
    return markup;
}

Attribute::Attribute(std::string_view id, std::string_view text)
    : markup(' ' + std::string(id) + "=\"" + escape(text) + '"') {}

Attribute::Attribute(std::string_view id, double number)
    : Attribute(id, format_decimal(number, number == std::floor(number) ? 0 : 1)) {}

std::string element(std::string_view tag, std::initializer_list<Attribute> attributes,
                    std::string_view inner) {
    std::string markup = '<' + std::string(tag);
    for (const Attribute& attribute : attributes) {
        markup += attribute.markup;
    }
    return markup.append(">").append(inner).append("</").append(tag).append(">");
}

std::string script_data(std::string_view json) {
    std::string data;
    for (const char c : json) {
        if (c == '<') {
            data += "\\u003c";
        } else {
            data += c;
        }
    }
    return data;
}

} // namespace cinque::html
