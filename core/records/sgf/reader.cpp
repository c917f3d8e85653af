#include "core/records/sgf/builder.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/records/sgf/tokens.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// Searches the bytes, since a name before it may hide the property from the tokeniser.
std::string_view declared_charset(std::string_view game) {
    const std::size_t id = std::min(game.find("CA["), game.find("ca["));
    if (id == std::string_view::npos) {
        return {};
    }
    constexpr std::size_t longest_name = 40;
    const std::string_view rest = game.substr(id + 3, longest_name);
    return rest.substr(0, rest.find(']'));
}

// Whether the second byte of a character may have been taken for punctuation.
bool has_doubtful_byte(std::string_view game) {
    return std::ranges::adjacent_find(game, [](char lead, char second) {
               return is_lead_byte(lead, LeadBytes::all_high) && (second == '\\' || second == ']');
           }) != game.end();
}

class SgfReader {
public:
    explicit SgfReader(std::string_view text) : text_(text), spare_work_(16 * text.size()) {}

    void read(const GameSink& sink) {
        for (std::size_t start = sgf::find_game(text_, 0); start != std::string_view::npos;
             start = sgf::find_game(text_, game_.end)) {
            tokenise_in_best_charset(start);
            const std::size_t line = line_at(start);
            FoundGame found;
            if (game_.error.empty()) {
                sgf::BuiltGame built = sgf::build_game(game_, decoder_);
                found = std::move(built.game);
                if (!found.record) {
                    const auto offset =
                        static_cast<std::size_t>(built.bad_token.data() - text_.data());
                    found.error = at_line(line_at(offset), found.error);
                }
            } else {
                found.error = at_line(line_at(game_.error_offset), game_.error);
            }
            found.line = line;
            sink(std::move(found));
        }
    }

private:
    // The declared character set may be wrong, so the reading that finds the most wins.
    void tokenise_in_best_charset(std::size_t start) {
        sgf::tokenise(text_, start, LeadBytes::none, game_);
        const std::string_view game = text_.substr(start, game_.end - start);
        decoder_.choose(game, is_ascii(game) ? "" : declared_charset(game));
        if (!has_doubtful_byte(game)) {
            return;
        }
        const LeadBytes expected = decoder_.lead_bytes();
        if (expected != LeadBytes::none) {
            try_reading(start, expected, 0);
        } else if (game == to_valid_utf8(game)) {
            return;
        }
        for (const auto& [leads, name] : {std::pair{LeadBytes::all_high, "GBK"},
                                          std::pair{LeadBytes::shift_jis, "Shift_JIS"}}) {
            if (leads != expected && try_reading(start, leads, 1)) {
                decoder_.choose(text_.substr(start, game_.end - start), name);
            }
        }
    }

    // Takes this reading if it has no error and `margin` more tokens than the best so far.
    bool try_reading(std::size_t start, LeadBytes leads, std::size_t margin) {
        if (spare_work_ == 0) {
            return false;
        }
        sgf::tokenise(text_, start, leads, other_);
        spare_work_ -= std::min(spare_work_, std::max(game_.end, other_.end) - start);
        const std::size_t to_beat = game_.error.empty() ? game_.tokens.size() + margin : 0;
        if (!other_.error.empty() || other_.tokens.size() < to_beat) {
            return false;
        }
        std::swap(game_, other_);
        return true;
    }

    // Offsets never decrease, so each byte is counted once.
    std::size_t line_at(std::size_t offset) {
        line_ += static_cast<std::size_t>(
            std::ranges::count(text_.substr(counted_, offset - counted_), '\n'));
        counted_ = offset;
        return line_;
    }

    std::string_view text_;
    std::size_t spare_work_; // In bytes. Keeps second readings from making the time quadratic.
    TextDecoder decoder_;
    sgf::GameTokens game_;
    sgf::GameTokens other_;
    std::size_t line_ = 1;
    std::size_t counted_ = 0;
};

} // namespace

bool looks_like_sgf(std::string_view text) {
    return sgf::find_game(text, 0) != std::string_view::npos;
}

void read_sgf(std::string_view text, const GameSink& sink) {
    SgfReader(text).read(sink);
}

} // namespace cinque
