#include "core/records/move_line.hpp"

#include "core/game/notation.hpp"
#include "core/records/encoding.hpp"
#include "core/records/sgf/values.hpp"
#include "core/records/text_lines.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t longest_move_line = std::size_t{100} * max_board_size * max_board_size;

// With plain spaces between words and plain hyphens in results.
std::string with_plain_punctuation(std::string_view line) {
    constexpr std::array<std::pair<std::string_view, char>, 8> plain_forms{{{"\t", ' '},
                                                                            {"\u00A0", ' '},
                                                                            {"\u2009", ' '},
                                                                            {"\u202F", ' '},
                                                                            {"\u3000", ' '},
                                                                            {"\u2013", '-'},
                                                                            {"\u2014", '-'},
                                                                            {"\u2212", '-'}}};
    std::string plain;
    plain.reserve(line.size());
    while (!line.empty()) {
        const auto form = line.front() >= ' ' && line.front() <= '~'
                              ? plain_forms.end()
                              : std::ranges::find_if(plain_forms, [line](const auto& known) {
                                    return line.starts_with(known.first);
                                });
        plain += form == plain_forms.end() ? line.front() : form->second;
        line.remove_prefix(form == plain_forms.end() ? 1 : form->first.size());
    }
    return plain;
}

// Takes a closing result off the line. It may be up to three words, as in "1 - 0".
std::optional<Result> take_result(std::string_view& line) {
    std::size_t start = line.size();
    for (int words = 0; words < 3 && start != 0 && start != line.npos; ++words) {
        start = line.find_last_of(" ,;_", start - 1);
        if (const std::optional<Result> result = read_result(line.substr(start + 1))) {
            line = line.substr(0, start + 1);
            return result;
        }
    }
    return std::nullopt;
}

// Gomocalc's links have the moves after "#/", and PlayOK's after "g=gm+".
std::string_view moves_in_link(std::string_view link) {
    const std::string lower = to_lower(link);
    for (const std::string_view mark : {"#/", "g=gm+", "g=gm%2b", "g=gm%20"}) {
        if (const std::size_t found = lower.find(mark); found != std::string::npos) {
            std::string_view moves = link.substr(found + mark.size());
            moves = moves.substr(0, moves.find_first_of("#&?/.>)\""));
            if (!moves.empty()) {
                return moves;
            }
        }
    }
    throw Error(message("The link holds no moves that Cinque can read. Copy the game's text from "
                        "its page instead."));
}

// A move number may end the text: its move is an empty turn, or is on the next line.
void add_points(std::string_view text, std::vector<Point>& points) {
    text = trim(text);
    if (const std::size_t before = text.find_last_not_of("0123456789", text.size() - 2);
        text.size() > 1 && text.back() == '.' && (before == text.npos || is_space(text[before]))) {
        text = text.substr(0, before + 1);
    }
    const std::vector<Point> more = parse_points(text);
    points.insert(points.end(), more.begin(), more.end());
}

std::optional<Stone> read_empty_turn(std::string_view word) {
    if (word == "--" || to_lower(word) == "swap") {
        return Stone::none;
    }
    if (to_lower(word) == "black") {
        return Stone::black;
    }
    return to_lower(word) == "white" ? std::optional(Stone::white) : std::nullopt;
}

} // namespace

MoveLine read_move_line(std::string_view line) {
    if (line.size() > longest_move_line) {
        throw Error(message("The line is too long to be a game."));
    }
    const std::string plain = with_plain_punctuation(line);
    line = plain;
    MoveLine read{.result = take_result(line)};
    std::size_t unread = 0;
    for (const std::string_view word : split(line, ' ')) {
        const std::optional<Stone> chosen = read_empty_turn(word);
        if (!chosen && !has_link(word)) {
            continue;
        }
        add_points(line.substr(unread, offset_in(line, word) - unread), read.points);
        unread = offset_in(line, word) + word.size();
        if (chosen) {
            read.empty_turns.push_back({read.points.size(), *chosen});
        } else {
            add_points(moves_in_link(word), read.points);
        }
    }
    add_points(line.substr(unread), read.points);
    return read;
}

std::optional<Result> read_result(std::string_view word) {
    constexpr std::size_t longest = 16;
    std::string key = word.size() > longest ? "" : with_plain_punctuation(word);
    std::erase_if(key, [](char c) { return c == ' ' || c == '(' || c == ')'; });
    std::ranges::replace(key, ':', '-');
    if (key.ends_with('.')) {
        key.pop_back();
    }
    // SGF's words, such as "B+R" and "Draw". Its "0" would be a move's number here.
    if (const std::optional<Outcome> outcome = key == "0" ? std::nullopt : sgf::read_outcome(key)) {
        return outcome->result;
    }
    if (key == "1-0" || key == "0-1") {
        return key == "1-0" ? Result::black_wins : Result::white_wins;
    }
    if (key == "1/2-1/2" || key == "½-½" || key == "0.5-0.5" || key == "1/2") {
        return Result::draw;
    }
    return key == "*" ? std::optional(Result::unfinished) : std::nullopt;
}

bool has_link(std::string_view line) {
    return line.find("://") != line.npos || line.find(".com/") != line.npos;
}

bool ends_in_result(std::string_view line) {
    constexpr std::size_t enough = 32;
    const std::string plain =
        with_plain_punctuation(line.substr(line.size() - std::min(line.size(), enough)));
    line = plain;
    return take_result(line).has_value();
}

std::size_t find_move_line(std::string_view text) {
    for (TextLines lines(text); !lines.at_end(); lines.advance()) {
        try {
            if (std::ranges::count_if(lines.line(), is_digit) > 1 &&
                read_move_line(lines.line()).points.size() > 1) {
                return lines.extent().begin;
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): most lines are prose.
        }
    }
    return std::string_view::npos;
}

} // namespace cinque
