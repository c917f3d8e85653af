// A sentence for the user, not yet in any language. The window translates it and the command line
// prints it in English.
#pragma once

#include <cinque/board.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cinque {

struct Message;

// What fills a {0} or {1}. Text stays as it is, a Stone becomes the side's name in the current
// theme, and a Message is a whole sentence or a name that is translated in turn.
struct Argument {
    Argument(std::string text) : value(std::move(text)) {}
    Argument(std::string_view text) : value(std::string(text)) {}
    Argument(const char* text) : value(std::string(text)) {}
    Argument(std::integral auto number) : value(std::to_string(number)) {}
    Argument(Point point) : value(to_string(point)) {}
    Argument(Stone stone) : value(stone) {}
    Argument(Message nested);

    std::variant<std::string, Stone, std::shared_ptr<const Message>> value;
};

struct Message {
    const char* id = "";             // The English text, which is its gettext id.
    const char* plural_id = nullptr; // Set if the text depends on `count`.
    std::int64_t count = 0;
    std::vector<Argument> arguments;

    [[nodiscard]] bool empty() const { return *id == '\0'; }
};

// `id` is a string literal, so that xgettext finds it: message("{0} wins.", Stone::black).
template <class... Arguments>
Message message(const char* id, const Arguments&... arguments) {
    return {id, nullptr, 0, {Argument(arguments)...}};
}

// The count is {0}: plural_message("{0} game", "{0} games", count).
template <class... Arguments>
Message plural_message(const char* id, const char* plural_id, std::integral auto count,
                       const Arguments&... arguments) {
    return {
        id, plural_id, static_cast<std::int64_t>(count), {Argument(count), Argument(arguments)...}};
}

// Text that is never translated, such as a player's name or an engine's own words.
Message verbatim(std::string text);

// How messages are put into words.
struct Wording {
    // Gives the pattern to use for a message's id and count. Empty means English.
    std::function<std::string(const Message&)> translate;
    bool crosses_and_circles = false; // The sides are X and O.
};

std::string render(const Message& text, const Wording& wording = {});

} // namespace cinque
