#include "core/players/protocol/engine_line.hpp"

#include "core/players/protocol/vocabulary.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cinque::protocol {
namespace {

constexpr std::array<std::pair<std::string_view, LineKind>, 7> keywords{{
    {"ok", LineKind::ok},
    {"suggest", LineKind::suggestion},
    {"error", LineKind::error},
    {"unknown", LineKind::unknown},
    {"message", LineKind::message},
    {"info", LineKind::progress},
    {"debug", LineKind::debug},
}};

EngineLine with_point(LineKind kind, std::string_view point, std::string_view whole) {
    const std::vector<std::int64_t> numbers = parse_numbers(point);
    if (numbers.size() != 2) {
        return {LineKind::other, std::string(whole)};
    }
    return {kind, std::string(point), numbers[0], numbers[1]};
}

} // namespace

EngineLine parse_engine_line(const RawLine& line) {
    if (line.is_overlong) {
        return {LineKind::overlong};
    }
    const std::string_view text = trim(line.text);
    // Some engines put a colon after the keyword.
    const auto length = std::ranges::find_if_not(text, is_letter) - text.begin();
    const std::string word = to_lower(text.substr(0, static_cast<std::size_t>(length)));
    std::string_view rest = text.substr(word.size());
    rest = trim(rest.substr(rest.starts_with(':') ? 1 : 0));

    const auto keyword =
        std::ranges::find_if(keywords, [&](const auto& entry) { return entry.first == word; });
    if (keyword == keywords.end()) {
        return text.empty() ? EngineLine{LineKind::message}
                            : with_point(LineKind::move, text, text);
    }
    if (keyword->second == LineKind::suggestion) {
        return with_point(LineKind::suggestion, rest, text);
    }
    if (keyword->second == LineKind::message && rest.starts_with(report_word)) {
        return {LineKind::report, std::string(rest.substr(report_word.size()))};
    }
    return {keyword->second, std::string(rest)};
}

std::optional<PluginInfo> parse_about(std::string_view line) {
    PluginInfo about;
    const std::vector<std::string_view> pieces = split(line, '"');
    for (std::size_t index = 0; index + 2 < pieces.size(); index += 2) {
        std::string key = to_lower(pieces[index]);
        std::erase_if(key, [](char c) { return !is_letter(c); });
        const std::string value = one_line(trim(pieces[index + 1]), 200);
        if (key == "name") {
            about.name = value;
        } else if (key == "version") {
            about.version = value;
        } else if (key == "author") {
            about.author = value;
        }
    }
    return about.name.empty() ? std::nullopt : std::optional(about);
}

std::string format_about(const PluginInfo& about) {
    const auto in_quotes = [](std::string_view value) {
        std::string text = one_line(value);
        std::replace(text.begin(), text.end(), '"', '\'');
        return '"' + text + '"';
    };
    return "name=" + in_quotes(about.name) + ", version=" + in_quotes(about.version) +
           ", author=" + in_quotes(about.author);
}

} // namespace cinque::protocol
