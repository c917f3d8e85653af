#include "core/system/process/command_line.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

// Moves the backslashes that start `rest`, and what they protect, to `word`.
void take_backslashes(std::string_view& rest, std::string& word, char quote, Quoting quoting) {
    if (quoting == Quoting::posix) {
        const bool protects = rest.size() > 1 && quote != '\'' &&
                              (quote == 0 || rest.find_first_of("\"\\$`", 1) == 1);
        word += rest[protects ? 1 : 0];
        rest.remove_prefix(protects ? 2 : 1);
        return;
    }
    const std::size_t count = std::min(rest.find_first_not_of('\\'), rest.size());
    rest.remove_prefix(count);
    const bool before_quote = rest.starts_with('"');
    word.append(before_quote ? count / 2 : count, '\\');
    if (before_quote && count % 2 == 1) {
        word += '"';
        rest.remove_prefix(1);
    }
}

// Nothing if a quote stays open.
std::optional<std::string> take_argument(std::string_view& rest, Quoting quoting) {
    std::string word;
    char quote = 0;
    while (!rest.empty() && (quote != 0 || !is_space(rest.front()))) {
        const char c = rest.front();
        if (c == '\\') {
            take_backslashes(rest, word, quote, quoting);
            continue;
        }
        rest.remove_prefix(1);
        if (quote == 0 && (c == '"' || (c == '\'' && quoting == Quoting::posix))) {
            quote = c;
        } else if (quote == 0 || c != quote) {
            word += c;
        } else if (quoting == Quoting::windows && rest.starts_with('"')) {
            word += '"';
            rest.remove_prefix(1);
        } else {
            quote = 0;
        }
    }
    return quote == 0 ? std::optional(word) : std::nullopt;
}

std::string quote_for_posix(std::string_view argument) {
    std::string text = "'";
    for (const char c : argument) {
        text += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return text + '\'';
}

std::string quote_for_windows(std::string_view argument) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
        if (c == '"') {
            text.append(backslashes + 1, '\\');
        }
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

} // namespace

std::vector<std::string> split_command_line(std::string_view line, Quoting quoting) {
    std::vector<std::string> arguments;
    for (std::string_view rest = line; !rest.empty();) {
        if (is_space(rest.front())) {
            rest.remove_prefix(1);
        } else if (std::optional<std::string> argument = take_argument(rest, quoting)) {
            arguments.push_back(std::move(*argument));
        } else {
            throw UsageError(message("A quotation mark is not closed in this command: {0}", line));
        }
    }
    return arguments;
}

std::string quote_argument(std::string_view argument, Quoting quoting) {
    const std::string_view harmless = quoting == Quoting::posix ? "-_./:=+" : "-_./:\\";
    const auto is_plain = [&](char c) {
        return is_letter(c) || is_digit(c) || harmless.find(c) != std::string_view::npos;
    };
    if (!argument.empty() && std::ranges::all_of(argument, is_plain)) {
        return std::string(argument);
    }
    return quoting == Quoting::posix ? quote_for_posix(argument) : quote_for_windows(argument);
}

std::string join_command_line(std::span<const std::string> arguments, Quoting quoting) {
    std::vector<std::string> words;
    words.reserve(arguments.size());
    for (const std::string& argument : arguments) {
        words.push_back(quote_argument(argument, quoting));
    }
    return join(words, " ");
}

} // namespace cinque
