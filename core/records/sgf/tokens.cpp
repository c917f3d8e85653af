#include "core/records/sgf/tokens.hpp"

#include "core/records/reading.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque::sgf {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

template <class Predicate>
std::size_t skip_while(std::string_view text, std::size_t offset, Predicate skipped) {
    while (offset < text.size() && skipped(text[offset])) {
        ++offset;
    }
    return offset;
}

bool has_at(std::string_view text, std::size_t offset, char c) {
    return offset < text.size() && text[offset] == c;
}

// The offset past "(;" and any space, if that is what stands at `offset`.
std::size_t after_opening(std::string_view text, std::size_t offset) {
    offset = skip_while(text, offset + 1, is_space);
    return has_at(text, offset, ';') ? skip_while(text, offset + 1, is_space) : nowhere;
}

// Whether the '(' at `offset` opens a game rather than a variation. This finds the games that
// follow one that is cut off or damaged.
bool opens_root(std::string_view text, std::size_t offset) {
    const std::size_t first = after_opening(text, offset);
    if (first == nowhere || !has_at(text, first + 2, '[')) {
        return false;
    }
    const std::string id = property_id(text.substr(first, 2));
    return id == "FF" || id == "GM" || id == "SZ" || id == "CA" || id == "AP";
}

class Tokeniser {
public:
    Tokeniser(std::string_view text, std::size_t start, GameTokens& game)
        : text_(text), start_(start), offset_(start), game_(game) {}

    void run() {
        do {
            offset_ = skip_while(text_, offset_, is_space);
        } while (step() && depth_ > 0);
        game_.end = offset_;
    }

private:
    bool step() {
        if (offset_ == text_.size() ||
            (depth_ > 0 && text_[offset_] == '(' && opens_root(text_, offset_))) {
            return cut_off(offset_);
        }
        if (game_.tokens.size() >= max_game_items) {
            return fail(too_many_items());
        }
        switch (text_[offset_]) {
        case '(':
            if (++depth_ > max_nesting) {
                return fail(
                    message("Variations are nested deeper than the limit of {0}.", max_nesting));
            }
            return punctuation(Token::Kind::open);
        case ')':
            --depth_;
            return punctuation(Token::Kind::close);
        case ';':
            return punctuation(Token::Kind::node);
        case '[':
            return id_.empty() ? unexpected() : value();
        default:
            return identifier();
        }
    }

    bool punctuation(Token::Kind kind) {
        game_.tokens.push_back({kind, {}, text_.substr(offset_++, 1)});
        id_ = {};
        in_node_ = kind == Token::Kind::node;
        return true;
    }

    bool identifier() {
        const std::size_t end = skip_while(text_, offset_, is_letter);
        const std::size_t next = skip_while(text_, end, is_space);
        if (next == text_.size()) {
            return cut_off(next);
        }
        if (end == offset_ || !in_node_ || text_[next] != '[') {
            return unexpected();
        }
        id_ = text_.substr(offset_, end - offset_);
        offset_ = next;
        return true;
    }

    bool value() {
        const std::size_t first = offset_ + 1;
        std::size_t root = nowhere;
        for (std::size_t end = first; end < text_.size(); ++end) {
            const char c = text_[end];
            if (c == ']') {
                if (root != nowhere) {
                    // The bracket belongs to the next game: this value was never closed.
                    return cut_off(root);
                }
                game_.tokens.push_back({Token::Kind::value, id_, text_.substr(first, end - first)});
                offset_ = end + 1;
                return true;
            }
            if (c == '(' && opens_root(text_, end)) {
                root = end;
            } else if (c == '\\') {
                root = nowhere;
                ++end;
                end += end < text_.size() && is_lead_byte(text_[end], game_.lead_bytes) ? 1U : 0U;
            } else if (is_lead_byte(c, game_.lead_bytes)) {
                ++end;
            }
        }
        return cut_off(text_.size());
    }

    bool cut_off(std::size_t end) {
        game_.error = message("The game that starts here is cut off before its closing bracket.");
        game_.error_offset = start_;
        offset_ = end;
        return false;
    }

    bool unexpected() {
        return fail(message("\"{0}\" is not SGF.", excerpt(text_.substr(offset_, 100))));
    }

    // Skips to where the brackets balance or another game starts.
    bool fail(Message cause) {
        game_.error = std::move(cause);
        game_.error_offset = offset_;
        for (; offset_ < text_.size() && depth_ > 0; ++offset_) {
            if (text_[offset_] == '(' && opens_root(text_, offset_)) {
                break;
            }
            depth_ += text_[offset_] == '(' && offset_ != game_.error_offset ? 1U : 0U;
            depth_ -= text_[offset_] == ')' ? 1U : 0U;
        }
        return false;
    }

    std::string_view text_;
    std::size_t start_;
    std::size_t offset_;
    GameTokens& game_;
    std::size_t depth_ = 0;
    std::string_view id_;
    bool in_node_ = false;
};

} // namespace

std::size_t find_game(std::string_view text, std::size_t from) {
    for (from = text.find('(', from); from != nowhere; from = text.find('(', from + 1)) {
        const std::size_t first = after_opening(text, from);
        if (first == nowhere) {
            continue;
        }
        const std::size_t end = skip_while(text, first, is_letter);
        const std::size_t next = skip_while(text, end, is_space);
        if (next == text.size() ||
            std::string_view(end > first ? "[" : ";()").find(text[next]) != nowhere) {
            return from;
        }
    }
    return nowhere;
}

void tokenise(std::string_view text, std::size_t start, LeadBytes lead_bytes, GameTokens& game) {
    game.tokens.clear();
    game.lead_bytes = lead_bytes;
    game.error = {};
    Tokeniser(text, start, game).run();
}

std::string property_id(std::string_view written) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    std::string id(written);
    if (id.size() > 2 && !std::ranges::all_of(id, is_small)) {
        std::erase_if(id, is_small);
    }
    for (char& c : id) {
        c = is_small(c) ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return id;
}

} // namespace cinque::sgf
