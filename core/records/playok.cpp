#include "core/records/playok.hpp"

#include "core/records/board_limits.hpp"
#include "core/records/charsets.hpp"
#include "core/records/move_line.hpp"
#include "core/records/move_text.hpp"
#include "core/records/text_lines.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace cinque {
namespace {

struct Tag {
    std::string_view name;
    std::string_view value;
};

// Takes `[Name "value"]` off the start of the line, if it stands there.
std::optional<Tag> take_tag(std::string_view& line) {
    const std::size_t open = line.find('"');
    std::size_t close = open;
    std::string_view rest;
    do {
        close = close == line.npos ? close : line.find('"', close + 1);
        if (!line.starts_with('[') || close == line.npos) {
            return std::nullopt;
        }
        rest = trim(line.substr(close + 1));
    } while (!rest.starts_with(']'));
    const Tag tag{trim(line.substr(1, open - 1)), line.substr(open + 1, close - open - 1)};
    line = trim(rest.substr(1));
    return tag;
}

class PlayOkReader {
public:
    explicit PlayOkReader(const ReadOptions& options)
        : options_(options), decoder_(options.charset) {}

    FoundGame read(TextLines lines, std::size_t last) && {
        for (; lines.number() <= last && lines.line().starts_with('['); lines.advance()) {
            try {
                read_tags(lines.line());
            } catch (const Error& error) {
                lines.fail(error.reason());
            }
        }
        FoundGame found = read_text_game(lines, last, options_, std::move(header_));
        if (found.record && !other_tags_.empty()) {
            found.record->set_property(root_node, "GC", std::move(other_tags_));
        }
        found.has_unread_text = decoder_.failed();
        return found;
    }

private:
    void read_tags(std::string_view line) {
        while (const std::optional<Tag> tag = take_tag(line)) {
            // PGN has a question mark for what is unknown.
            if (tag->value.find_first_not_of("?.- ") != std::string_view::npos) {
                read_tag(*tag);
            }
        }
        if (!line.empty()) {
            throw Error(
                message("\"{0}\" is not a tag. A tag looks like [Black \"Anna\"].", excerpt(line)));
        }
    }

    void read_tag(const Tag& tag) {
        const std::string name = to_lower(tag.name);
        std::string value = decoder_.decode(trim(tag.value));
        if (name == "black" || name == "white") {
            (name == "black" ? header_.black : header_.white) = std::move(value);
        } else if (name == "event") {
            header_.event = std::move(value);
        } else if (name == "date") {
            std::ranges::replace(value, '.', '-');
            header_.date = std::move(value);
        } else if (const auto result = read_result(value); result && name == "result") {
            header_.stated_outcome.result = *result;
        } else if (const Numbers type = read_numbers(value, ",");
                   type.count > 1 && name == "gametype") {
            options_.size = checked_board_size(type.values[1], type.values[1]);
            options_.size_may_grow = false;
        } else {
            other_tags_ += (other_tags_.empty() ? "" : "\n") + decoder_.decode(tag.name);
            other_tags_ += ": " + value;
        }
    }

    ReadOptions options_;
    TextDecoder decoder_;
    Header header_;
    std::string other_tags_;
};

} // namespace

bool looks_like_playok(std::string_view text) {
    std::string_view line = TextLines(text).line();
    return take_tag(line).has_value();
}

void read_playok(std::string_view text, const ReadOptions& options, const GameSink& sink) {
    for (TextLines lines(text); !lines.at_end();) {
        const TextLines first = lines;
        std::size_t last = 0;
        for (bool ended = false; !ended;) {
            const bool in_moves = !lines.line().starts_with('[');
            const bool has_result = in_moves && ends_in_result(lines.line());
            last = lines.number();
            lines.advance();
            ended = lines.at_end() || has_result || (in_moves && lines.line().starts_with('['));
        }
        sink(find_game_at(first.number(), [&] { return PlayOkReader(options).read(first, last); }));
    }
}

} // namespace cinque
