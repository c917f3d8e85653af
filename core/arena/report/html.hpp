// Markup in which whatever comes from outside stays text.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace cinque::html {

// Good between tags and in an attribute's value.
std::string escape(std::string_view text);

struct Attribute {
    Attribute(std::string_view id, std::string_view text);
    Attribute(std::string_view id, double number);

    std::string markup;
};

// `inner` is markup already.
std::string element(std::string_view tag, std::initializer_list<Attribute> attributes,
                    std::string_view inner = {});

inline std::string text_element(std::string_view tag, std::initializer_list<Attribute> attributes,
                                std::string_view text) {
    return element(tag, attributes, escape(text));
}

// For a script element, which a "</script>" or "<!--" in one of the JSON's strings would end.
std::string script_data(std::string_view json);

} // namespace cinque::html
