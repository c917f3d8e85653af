#include "core/text/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace cinque {
namespace {

constexpr const char* verbatim_id = "{0}";

Message side_name(Stone stone, const Wording& wording) {
    if (wording.crosses_and_circles) {
        return verbatim(stone == Stone::black ? "X" : "O");
    }
    return stone == Stone::black ? message("Black") : message("White");
}

std::string render_argument(const Argument& argument, const Wording& wording) {
    if (const auto* stone = std::get_if<Stone>(&argument.value)) {
        return render(side_name(*stone, wording), wording);
    }
    if (const auto* nested = std::get_if<std::shared_ptr<const Message>>(&argument.value)) {
        return render(**nested, wording);
    }
    return std::get<std::string>(argument.value);
}

} // namespace

Argument::Argument(Message nested) : value(std::make_shared<const Message>(std::move(nested))) {}

Message verbatim(std::string text) {
    return {verbatim_id, nullptr, 0, {Argument(std::move(text))}};
}

std::string render(const Message& text, const Wording& wording) {
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Argument& argument : text.arguments) {
        arguments.push_back(render_argument(argument, wording));
    }
    if (wording.translate && !text.empty()) {
        try {
            return fmt::vformat(wording.translate(text), arguments);
        } catch (const fmt::format_error&) { // NOLINT(bugprone-empty-catch)
            // A translation with wrong braces falls back on English.
        }
    }
    const bool plural = text.plural_id != nullptr && text.count != 1;
    return fmt::vformat(plural ? text.plural_id : text.id, arguments);
}

} // namespace cinque
