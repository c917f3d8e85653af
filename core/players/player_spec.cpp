#include "core/players/player_spec.hpp"

#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::optional<Path> existing_file(std::string_view text) {
    try {
        const Path file = to_path(text);
        return std::filesystem::is_regular_file(file) ? std::optional(file) : std::nullopt;
    } catch (const std::system_error&) {
        return std::nullopt; // It is too long for a path, or not text.
    }
}

std::optional<PlayerSpec> as_file(std::string_view head) {
    if (std::optional<Path> file = existing_file(head)) {
        return PlayerSpec{std::string(head), std::move(file)};
    }
    const std::size_t hash = head.rfind('#');
    if (hash == nowhere || head.find(',', hash) != nowhere) {
        return std::nullopt;
    }
    if (std::optional<Path> file = existing_file(head.substr(0, hash))) {
        return PlayerSpec{std::string(head), std::move(file),
                          to_lower(trim(head.substr(hash + 1)))};
    }
    return std::nullopt;
}

// A command's arguments may have commas inside quotes.
std::size_t end_of_head(std::string_view text) {
    char quote = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        if (quote != 0) {
            quote = c == quote ? '\0' : quote;
        } else if (c == '\\' && text.substr(index + 1).starts_with('\'')) {
            ++index;
        } else if (c == '"' || (c == '\'' && Quoting::native == Quoting::posix)) {
            quote = c;
        } else if (c == ',') {
            return index;
        }
    }
    return text.size();
}

// Leaves `rest` at the comma after the value, if there is one.
std::string take_value(std::string_view& rest) {
    if (!rest.starts_with('"')) {
        const std::string_view value = rest.substr(0, rest.find(','));
        rest.remove_prefix(value.size());
        return std::string(value);
    }
    const std::string_view whole = rest;
    std::string value;
    while (rest.starts_with('"') && rest.find('"', 1) != nowhere) {
        const std::size_t end = rest.find('"', 1);
        value += rest.substr(1, end - 1);
        rest.remove_prefix(end + 1);
        value += rest.starts_with('"') ? "\"" : "";
    }
    if (!rest.empty() && rest.front() != ',') {
        throw UsageError(message("The quotation marks in {0} do not enclose one value.", whole));
    }
    return value;
}

} // namespace

PlayerSpec parse_player_spec(std::string_view text) {
    std::size_t end = text.size();
    std::optional<PlayerSpec> spec = as_file(text);
    while (!spec && end > 0 && (end = text.rfind(',', end - 1)) != nowhere) {
        spec = as_file(text.substr(0, end));
    }
    if (!spec) {
        end = end_of_head(text);
        spec = PlayerSpec{std::string(trim(text.substr(0, end)))};
    }
    spec->options = parse_assignments(text.substr(std::min(end + 1, text.size())));
    return std::move(*spec);
}

OptionValues parse_assignments(std::string_view text) {
    OptionValues values;
    while (!trim(text).empty()) {
        const std::size_t equals = text.find_first_of("=,");
        if (equals == nowhere || text[equals] == ',') {
            throw UsageError(
                message("\"{0}\" is not an option. Write it as id=value.", text.substr(0, equals)));
        }
        const std::string id(trim(text.substr(0, equals)));
        text.remove_prefix(equals + 1);
        values[id] = take_value(text);
        text.remove_prefix(text.empty() ? 0 : 1);
    }
    return values;
}

std::string format_assignments(const OptionValues& values) {
    std::string text;
    for (const auto& [id, value] : values) {
        const char* const quote = value.find_first_of(",\"") == nowhere ? "" : "\"";
        text += ',' + id + '=' + quote;
        for (const char c : value) {
            text.append(c == '"' ? 2 : 1, c);
        }
        text += quote;
    }
    return text;
}

} // namespace cinque
