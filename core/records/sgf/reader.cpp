#include "core/records/encoding.hpp"
#include "core/records/move_line.hpp"
#include "core/records/sgf/builder.hpp"
#include "core/records/sgf/patterns.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/records/sgf/tokens.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace cinque {
namespace {

using sgf::nowhere;

// Searches the bytes, since a name before it may hide the property from the tokeniser.
std::string_view declared_charset(std::string_view game) {
    for (std::size_t open = game.find('[', 3); open != nowhere; open = game.find('[', open + 1)) {
        if (to_lower(game[open - 2]) == 'c' && to_lower(game[open - 1]) == 'a' &&
            !is_letter(game[open - 3])) {
            return game.substr(open + 1, game.find(']', open) - open - 1);
        }
    }
    return {};
}

// Whether the second byte of a character may have been taken for punctuation.
bool has_doubtful_byte(std::string_view game) {
    return std::ranges::adjacent_find(game, [](char lead, char second) {
               return is_lead_byte(lead, LeadBytes::all_high) && (second == '\\' || second == ']');
           }) != game.end();
}

// Fewer repairs come first, and then more tokens.
bool is_better(const sgf::GameTokens& one, const sgf::GameTokens& other) {
    if (!one.error.empty() || !other.error.empty()) {
        return one.error.empty();
    }
    return one.repair_count != other.repair_count ? one.repair_count < other.repair_count
                                                  : one.tokens.size() > other.tokens.size();
}

class SgfReader {
public:
    SgfReader(std::string_view text, const ReadOptions& options)
        : text_(text), named_charset_(options.charset), next_game_(sgf::find_game(text, 0)),
          all_sloppy_(next_game_ == nowhere), spare_work_(16 * text.size()) {}

    // A game is delivered once the text after it has been checked.
    void read(const GameSink& sink) {
        std::optional<FoundGame> previous;
        for (std::size_t from = 0;; from = game_.end) {
            const std::size_t start = tokenise_next(from);
            FoundGame found = start == nowhere ? FoundGame() : build(start);
            check_skipped(from, start, previous ? *previous : found);
            if (previous) {
                sink(std::move(*previous));
            }
            if (start == nowhere) {
                return;
            }
            previous = std::move(found);
        }
    }

private:
    // Returns where the game starts.
    std::size_t tokenise_next(std::size_t from) {
        next_game_ = next_game_ < from ? sgf::find_game(text_, from) : next_game_;
        const std::size_t sloppy = sgf::find_sloppy_game(text_.substr(0, next_game_), from);
        if (sloppy != nowhere && (spare_work_ > 0 || all_sloppy_)) {
            tokenise_best(sloppy);
            // Beside sound games, what does not read as one is only text around them.
            if (game_.error.empty() || all_sloppy_) {
                return sloppy;
            }
            spare_work_ -= std::min(spare_work_, game_.end - sloppy);
        }
        if (next_game_ != nowhere) {
            tokenise_best(next_game_);
        }
        return next_game_;
    }

    // The character set may be unknown or wrong, and must not cost a move. So where a "\" or "]"
    // may be half of a character, the reading that gives the soundest SGF wins.
    void tokenise_best(std::size_t start) {
        sgf::tokenise(text_, start, {}, game_);
        const std::string_view game = text_.substr(start, game_.end - start);
        charset_ = is_ascii(game) ? nullptr : charset_of(game);
        if (has_doubtful_byte(game)) {
            const LeadBytes expected = charset_ != nullptr ? charset_->lead_bytes : LeadBytes::none;
            if (expected != LeadBytes::none && tokenise_other(start, {expected}) &&
                !is_better(game_, other_)) {
                std::swap(game_, other_);
            }
            const bool is_sound = expected == LeadBytes::none && is_valid_utf8(game);
            for (const LeadBytes leads : {LeadBytes::all_high, LeadBytes::shift_jis}) {
                if (!is_sound && leads != expected && tokenise_other(start, {leads}) &&
                    is_better(other_, game_)) {
                    std::swap(game_, other_);
                }
            }
        }
        if (game_.may_go_on && tokenise_other(start, {game_.syntax.lead_bytes, true})) {
            std::swap(game_, other_);
        }
        if (game_.end > start + game.size()) {
            charset_ = charset_of(text_.substr(start, game_.end - start));
        }
    }

    // Returns whether this reading has no error.
    bool tokenise_other(std::size_t start, sgf::Syntax syntax) {
        if (spare_work_ == 0) {
            return false;
        }
        sgf::tokenise(text_, start, syntax, other_);
        spare_work_ -= std::min(spare_work_, std::max(game_.end, other_.end) - start);
        return other_.error.empty();
    }

    [[nodiscard]] const Charset* charset_of(std::string_view game) const {
        // A game that Cinque saved into a collection is UTF-8, whatever the others are.
        const bool is_ours = game.starts_with(sgf_opening) && is_valid_utf8(game);
        return named_charset_ != nullptr && !is_ours ? named_charset_
                                                     : find_charset(declared_charset(game));
    }

    FoundGame build(std::size_t start) {
        FoundGame found;
        if (game_.error.empty()) {
            sgf::BuiltGame built = sgf::build_game(game_, charset_);
            found = std::move(built.game);
            if (!found.record) {
                found.error = at_line(line_at(offset_in(text_, built.bad_token)), found.error);
            }
            for (const sgf::Repair& repair : game_.repairs) {
                found.notes.push_back(at_line(line_at(repair.offset), repair.note));
            }
            found.moves_in_doubt = game_.moves_in_doubt;
        } else {
            found.error = at_line(line_at(game_.error_offset), game_.error);
        }
        found.line = line_at(start);
        found.extent = {start, game_.end};
        return found;
    }

    // Text between games is allowed, but it may be what a misplaced bracket has cut off from one.
    void check_skipped(std::size_t from, std::size_t to, FoundGame& neighbour) {
        const std::string_view skipped = trim(text_.substr(from, to - from));
        const std::size_t move = std::min(sgf::find_move(skipped), find_move_line(skipped));
        if (move != nowhere) {
            neighbour.notes.push_back(
                at_line(line_at(offset_in(text_, skipped) + move),
                        message("Moves stand outside any game, and are skipped: \"{0}\".",
                                excerpt(skipped.substr(move)))));
            neighbour.moves_in_doubt = true;
        } else if (from > 0 && skipped.starts_with(')')) {
            neighbour.notes.push_back(at_line(
                line_at(offset_in(text_, skipped)),
                message("A \")\" closes nothing, so a variation before it may be misread.")));
            neighbour.moves_in_doubt = true;
        }
    }

    // Counts from the offset that was last asked for, which is never far.
    std::size_t line_at(std::size_t offset) {
        const auto [from, to] = std::minmax(offset, counted_);
        const auto lines =
            static_cast<std::size_t>(std::ranges::count(text_.substr(from, to - from), '\n'));
        line_ = offset < counted_ ? line_ - lines : line_ + lines;
        counted_ = offset;
        return line_;
    }

    std::string_view text_;
    const Charset* named_charset_;
    std::size_t next_game_; // The next "(;" that starts one.
    bool all_sloppy_;
    std::size_t spare_work_; // In bytes. Keeps second readings from making the time quadratic.
    const Charset* charset_ = nullptr; // Of `game_`.
    sgf::GameTokens game_;
    sgf::GameTokens other_;
    std::size_t line_ = 1;
    std::size_t counted_ = 0;
};

} // namespace

bool looks_like_sgf(std::string_view text) {
    return sgf::find_game(text, 0) != nowhere || sgf::find_sloppy_game(text, 0) != nowhere;
}

void read_sgf(std::string_view text, const ReadOptions& options, const GameSink& sink) {
    SgfReader(text, options).read(sink);
}

} // namespace cinque
