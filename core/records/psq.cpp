#include "core/records/psq.hpp"

#include "core/game/notation.hpp"
#include "core/records/charsets.hpp"
#include "core/records/encoding.hpp"
#include "core/records/move_list.hpp"
#include "core/text/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

constexpr std::string_view psq_signature = "piskvorky";
// Piskvork runs any name as an engine's file, unless it starts so. Its own are homo-1 and homo-2.
constexpr std::string_view person_prefix = "homo-";
constexpr int rec_board_size = 20;

bool is_psq_heading(std::string_view line) {
    if (line.empty() || to_lower(line.front()) != 'p' ||
        to_lower(line.substr(0, psq_signature.size())) != psq_signature) {
        return false;
    }
    // An engine may be called Piskvorky too.
    line = trim(line.substr(psq_signature.size()));
    return !line.empty() && is_digit(line.front()) && line.find_first_of("xX") != line.npos &&
           !is_letter(line.back());
}

// x,y and perhaps milliseconds.
std::optional<Numbers> read_psq_move(std::string_view line) {
    const Numbers numbers = read_numbers(line, ",");
    return numbers.count == 2 || numbers.count == 3 ? std::optional(numbers) : std::nullopt;
}

// The word of a line such as "1,Standard1".
std::string_view league_of(std::string_view line) {
    const std::size_t comma = line.find(',');
    if (comma == line.npos || !parse_integer<int>(trim(line.substr(0, comma)))) {
        return {};
    }
    const std::string_view word = trim(line.substr(comma + 1));
    return !word.empty() && is_letter(word.front()) ? word : std::string_view();
}

std::string read_name(std::string_view line, TextDecoder& decoder) {
    if (to_lower(line).starts_with(person_prefix)) {
        line.remove_prefix(person_prefix.size());
        return line == "1" || line == "2" ? "" : decoder.decode(trim(line));
    }
    return line == "?" ? "" : decoder.decode(line); // Release 1.0.0 wrote that for no name.
}

std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, is_space, ' ');
    return std::string(TextLines(text).line());
}

// Only a name that is an engine's file, as in a tournament's psq, goes without the prefix.
std::string name_line(const std::string& written, int seat) {
    std::string name = on_one_line(written);
    const std::string lower = to_lower(name);
    if ((lower.ends_with(".exe") || lower.ends_with(".zip")) && !lower.starts_with(person_prefix)) {
        return name;
    }
    return fmt::format("{}{}{}", person_prefix, name == "1" || name == "2" ? " " : "",
                       name.empty() ? std::to_string(seat) : name);
}

// Reads moves and what follows them, up to the next game.
class PiskvorkReader {
public:
    PiskvorkReader(TextLines& lines, MoveListReader moves, const ReadOptions& options)
        : decoder(options.charset), lines_(lines), moves_(std::move(moves)) {}

    Header header{.rule_assumed = true};
    TextDecoder decoder;

    FoundGame read(int first_count, bool second_seat_began) && {
        FoundGame found;
        for (bool had_time = false; !lines_.at_end(); lines_.advance()) {
            const std::optional<Numbers> move = read_psq_move(lines_.line());
            if (is_cut_short(move, had_time)) {
                found.notes.push_back(at_line(
                    lines_.number(), message("The file is cut short in the middle of a move.")));
                found.moves_in_doubt = true;
                if (!move || may_lack_a_digit(move->values[1], first_count)) {
                    continue;
                }
            }
            if (!move) {
                break;
            }
            moves_.play_from_top(move->values[0], move->values[1], first_count, lines_);
            times_.append(times_.empty() ? "" : ",").append(std::to_string(move->values[2]));
            had_time = move->count == 3;
        }
        read_ending();
        if (second_seat_began) {
            std::swap(header.black, header.white);
        }
        Record record = std::move(moves_).finish(std::move(header));
        if (times_.find_first_not_of("0,") != std::string::npos) {
            record.set_property(root_node, move_times_id, std::move(times_));
        }
        if (error_code_ != 0) {
            record.set_property(root_node, error_code_id, std::to_string(error_code_));
        }
        if (!league_line_.empty()) {
            record.set_property(root_node, league_line_id, decoder.decode(league_line_));
        }
        found.record = std::move(record);
        found.has_unread_text = decoder.failed();
        return found;
    }

private:
    // Whether the text stops in this line, after a move's first number or before its time.
    [[nodiscard]] bool is_cut_short(const std::optional<Numbers>& move, bool had_time) const {
        if (move) {
            return move->count == 2 && had_time && lines_.lacks_line_end();
        }
        TextLines next = lines_;
        next.advance();
        const Numbers numbers = read_numbers(lines_.line(), ",");
        // Piskvork ends the line of its error code, which is small.
        constexpr int largest_code = 9;
        return next.at_end() && numbers.count == 1 && numbers.values[0] <= moves_.size() &&
               numbers.values[0] > (lines_.lacks_line_end() ? 0 : largest_code);
    }

    [[nodiscard]] bool may_lack_a_digit(int row, int first_count) const {
        return !lines_.line().ends_with(',') && row > 0 &&
               row <= (moves_.size() - 1 + first_count) / 10;
    }

    // Two names, an error code and a league, any of which may be absent.
    void read_ending() {
        const TextLines start = lines_;
        const auto fail = [&start] {
            start.fail(
                message("\"{0}\" is not a move. In this format a move is x,y or x,y,milliseconds.",
                        excerpt(start.line())));
        };
        std::vector<std::string_view> rest;
        for (; !lines_.at_end() && !is_psq_heading(lines_.line()); lines_.advance()) {
            rest.push_back(lines_.line());
            if (rest.size() > 4 || read_psq_move(rest.back())) {
                fail();
            }
        }
        if (!rest.empty() && !league_of(rest.back()).empty()) {
            league_line_ = rest.back();
            header.read_rule(decoder.decode(league_of(league_line_)));
            if (rest.size() == 1 && header.rule_assumed) {
                fail(); // A damaged last move.
            }
            rest.pop_back();
        }
        if (const auto code = rest.empty() ? std::nullopt : parse_integer<int>(rest.back())) {
            error_code_ = *code;
            rest.pop_back();
        }
        if (rest.size() == 2) {
            header.black = read_name(rest[0], decoder);
            header.white = read_name(rest[1], decoder);
        } else if (!rest.empty()) {
            fail();
        }
    }

    TextLines& lines_;
    MoveListReader moves_;
    std::string times_;
    int error_code_ = 0;
    std::string_view league_line_;
};

FoundGame read_psq_game(TextLines& lines, const ReadOptions& options) {
    const TextLines heading = lines;
    lines.advance();
    const Numbers numbers =
        is_psq_heading(heading.line())
            ? read_numbers(trim(heading.line().substr(psq_signature.size())), "xX,:")
            : Numbers{};
    if (numbers.count < 2) {
        heading.fail(
            message("A psq file starts with a line such as \"Piskvorky 20x20, 11:11, 0\"."));
    }
    const MoveListReader moves(numbers.values[0], numbers.values[1], heading);
    return PiskvorkReader(lines, moves, options).read(1, numbers.values[4] == 1);
}

// The only place where psq can name a rule. Empty if the rule is what a reader would assume.
std::string league_line(const Record& record) {
    const Header& header = record.header;
    std::string kept = on_one_line(record.property(root_node, league_line_id).value_or(""));
    if (!header.rule_word.empty() && league_of(kept) == header.rule_word) {
        return kept;
    }
    if (!header.view_only && (header.rule_assumed || header.rule == Rule::freestyle)) {
        return "";
    }
    const Stone won = winner(record.outcome().result);
    const std::string word = on_one_line(header.rule_word);
    return fmt::format("{},{}",
                       won == Stone::none    ? 0
                       : won == Stone::black ? 1
                                             : 2,
                       !header.view_only    ? "Standard"
                       : is_letter(word[0]) ? word
                                            : "Rule " + word);
}

} // namespace

bool looks_like_psq(std::string_view text) {
    return is_psq_heading(TextLines(text).line());
}

void read_psq(std::string_view text, const ReadOptions& options, const GameSink& sink) {
    for (TextLines lines(text); !lines.at_end();) {
        const std::size_t begin = lines.extent().begin;
        FoundGame game =
            find_game_at(lines.number(), [&] { return read_psq_game(lines, options); });
        while (!lines.at_end() && !is_psq_heading(lines.line())) {
            lines.advance();
        }
        game.extent = {begin,
                       begin + trim(text.substr(begin, lines.extent().begin - begin)).size()};
        sink(std::move(game));
    }
}

bool looks_like_rec(std::string_view text) {
    TextLines lines(text);
    for (int name = 0; name < 2; ++name, lines.advance()) {
        if (lines.line().find_first_not_of("0123456789,- \t") == std::string_view::npos) {
            return false;
        }
    }
    return read_psq_move(lines.line()).has_value();
}

FoundGame read_rec(std::string_view text, const ReadOptions& options) {
    TextLines lines(text);
    return find_game_at(lines.number(), [&] {
        PiskvorkReader reader(lines, MoveListReader(rec_board_size, rec_board_size, lines),
                              options);
        for (std::string* name : {&reader.header.black, &reader.header.white}) {
            *name = read_name(lines.line(), reader.decoder);
            lines.advance();
        }
        return std::move(reader).read(0, false);
    });
}

std::string write_psq(const Record& record) {
    const Header& header = record.header;
    const std::string kept_times = record.property(root_node, move_times_id).value_or("");
    const std::vector<std::string_view> times = split(kept_times, ',');
    // Level 0 makes both seats people, so that Piskvork starts no engine on opening the file.
    std::string text = fmt::format("Piskvorky {0}x{0}, 0:0, 0\n", header.size);
    std::size_t index = 0;
    for (const Point point : to_move_list(record).points) {
        const Point from_top = flip_rows(point, header.size);
        const auto time = index < times.size() ? parse_integer<int>(times[index++]) : std::nullopt;
        text += fmt::format("{},{},{}\n", from_top.x + 1, from_top.y + 1, time.value_or(0));
    }
    const std::string league = league_line(record);
    if (!header.black.empty() || !header.white.empty() || !league.empty()) {
        text += name_line(header.black, 1) + '\n' + name_line(header.white, 2) + '\n';
    }
    const std::string code = record.property(root_node, error_code_id).value_or("");
    text += std::to_string(parse_integer<int>(code).value_or(0)) + '\n';
    return league.empty() ? text : text + league + '\n';
}

} // namespace cinque
