#include "core/records/sgf/tokens.hpp"

#include "core/records/encoding.hpp"
#include "core/records/reading.hpp"
#include "core/records/sgf/patterns.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace cinque::sgf {
namespace {

constexpr std::size_t max_listed_repairs = 5;

// Where a value really ended, if it has swallowed the start of a later node and so ends like
// "text;W[hh" or "text)(;W[hh". `open` is the offset of that "[".
std::size_t end_before_swallowed_node(std::string_view value, std::size_t open) {
    const std::size_t id = value.substr(0, open).find_last_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + 1;
    const auto last_before = [value](std::size_t end, std::string_view skipped = " \t\n") {
        return value.substr(0, end).find_last_not_of(skipped);
    };
    const std::size_t node = last_before(id);
    if (id == open || open - id > 2 || node == nowhere || value[node] != ';') {
        return nowhere;
    }
    const std::size_t before = last_before(node);
    return (before != nowhere && value[before] == '(' ? last_before(before, " \t\n)") : before) + 1;
}

class Tokeniser {
public:
    Tokeniser(std::string_view text, std::size_t start, GameTokens& game)
        : text_(text), start_(start), offset_(start), game_(game) {}

    void run() {
        if (text_[start_] != '(') {
            repair(start_, message("The game that starts here has no opening bracket."), true);
            ++depth_;
            add(Token::Kind::open);
        }
        do {
            offset_ = skip_space(text_, offset_);
        } while (step() && (depth_ > 0 || go_past_closing()));
        game_.end = offset_;
    }

private:
    // A value that an unescaped "]" may have ended too early.
    struct Text {
        std::size_t token;
        std::size_t depth;
        std::size_t open_brackets;
    };

    bool step() {
        if (offset_ == text_.size() || (depth_ > 0 && opens_root(text_, offset_))) {
            return cut_off(offset_);
        }
        if (game_.tokens.size() >= max_game_items) {
            return fail(too_many_items());
        }
        switch (text_[offset_]) {
        case '(':
            ++depth_;
            return punctuation(Token::Kind::open);
        case ')':
            --depth_;
            return punctuation(Token::Kind::close);
        case ';':
            return punctuation(Token::Kind::node);
        case '[':
            return id_.empty() ? stray_text() : value();
        default:
            return identifier();
        }
    }

    void add(Token::Kind kind) {
        game_.tokens.push_back({kind, {}, {}});
        id_ = {};
        in_node_ = kind == Token::Kind::node;
    }

    bool punctuation(Token::Kind kind) {
        add(kind);
        ++offset_;
        return true;
    }

    // A number before B or W counts the moves.
    [[nodiscard]] std::size_t skip_move_number(std::size_t offset) const {
        const std::size_t end = text_.find_first_not_of("0123456789", offset);
        return end != nowhere && is_move_at(text_, end) ? skip_space(text_, end) : offset;
    }

    bool identifier() {
        offset_ = is_digit(text_[offset_]) ? skip_move_number(offset_) : offset_;
        const std::string_view id = identifier_at(text_, offset_);
        if (id.empty()) {
            return stray_text();
        }
        if (!in_node_) {
            add(Token::Kind::node);
        }
        id_ = id;
        in_move_ = id.size() == 1 ? to_lower(id[0]) == 'b' || to_lower(id[0]) == 'w'
                                  : is_move_at(text_, offset_);
        offset_ = skip_space(text_, offset_ + id.size());
        return true;
    }

    bool value() {
        const LeadBytes leads = game_.syntax.lead_bytes;
        std::size_t root = nowhere;
        std::size_t last_open = nowhere;
        std::size_t open_brackets = 0;
        for (std::size_t end = offset_ + 1; end < text_.size(); ++end) {
            const char c = text_[end];
            if (c == ']') {
                // After the start of another game, the bracket is that game's.
                return root == nowhere ? take_value(end, open_brackets, last_open) : cut_off(root);
            }
            if (c == '[') {
                ++open_brackets;
                last_open = end;
            } else if (c == '(' && opens_root(text_, end)) {
                root = end;
            } else if (c == '\\' && ++end < text_.size()) {
                root = nowhere;
                if (text_[end] == ']' && open_brackets > 0) {
                    --open_brackets;
                    last_open = nowhere;
                }
                end += is_lead_byte(text_[end], leads) ? 1U : 0U;
            } else if (is_lead_byte(c, leads)) {
                ++end;
            }
        }
        return cut_off(text_.size());
    }

    // `last_open` is the offset of the value's last "[", unless a "]" follows it.
    bool take_value(std::size_t end, std::size_t open_brackets, std::size_t last_open) {
        const std::size_t first = offset_ + 1;
        game_.tokens.push_back({Token::Kind::value, id_, text_.substr(first, end - first)});
        offset_ = end + 1;
        if (in_move_) {
            last_text_ = open_text_ = std::nullopt;
            return true;
        }
        last_text_ = Text{game_.tokens.size() - 1, depth_, open_brackets};
        open_text_ = open_brackets > 0 ? last_text_ : open_text_;
        if (last_open == nowhere || offset_ <= last_surplus_ || find_surplus_bracket() != nowhere) {
            return true;
        }
        std::string_view& value = game_.tokens.back().text;
        if (const std::size_t length = end_before_swallowed_node(value, last_open - first);
            length != nowhere) {
            value = value.substr(0, length);
            offset_ = first + length;
            last_text_ = open_text_ = std::nullopt;
            repair(offset_, message("A text lacks its closing \"]\", and is taken to end here."),
                   true);
        } else {
            const std::size_t escaped = value.rfind(']') + 1;
            report_move_in_text(first + escaped, offset_);
        }
        return true;
    }

    // The next "]" that closes nothing, unless another move or game comes first.
    std::size_t find_surplus_bracket() {
        if (offset_ < no_surplus_before_) {
            return nowhere;
        }
        std::size_t end = offset_;
        for (std::size_t open = 0; end < text_.size(); ++end) {
            const char c = text_[end];
            if (c == ']' && open == 0) {
                return last_surplus_ = end;
            }
            if ((c == ';' && is_move_at(text_, end + 1)) || opens_tree(text_, end) ||
                ((c == ';' || c == '(') && is_header_at(text_, end + 1))) {
                break;
            }
            open = c == '[' ? open + 1 : c == ']' ? open - 1 : open;
            end += c == '\\' || is_lead_byte(c, game_.syntax.lead_bytes) ? 1U : 0U;
        }
        no_surplus_before_ = end;
        return nowhere;
    }

    // The value that a surplus "]" would belong to. One that opens no bracket has no claim on what
    // follows the next ";".
    std::optional<Text>& unfinished_text() {
        if (last_text_ && in_node_ && game_.tokens.size() > last_text_->token + 1) {
            last_text_.reset();
        }
        return open_text_ ? open_text_ : last_text_;
    }

    // Makes a text run on to the next surplus "]", if there is one.
    bool extend_text() {
        std::optional<Text>& text = unfinished_text();
        const std::size_t end = text ? find_surplus_bracket() : nowhere;
        if (!text || end == nowhere) {
            return false;
        }
        Token& token = game_.tokens[text->token];
        const auto first = static_cast<std::size_t>(token.text.data() - text_.data());
        const std::size_t early_end = first + token.text.size();
        repair(early_end, message("A \"]\" without a backslash is read as part of its text."),
               text->open_brackets == 0 || text->depth != depth_);
        report_move_in_text(early_end, end + 1);
        token.text = text_.substr(first, end - first);
        id_ = token.id;
        in_node_ = true;
        game_.tokens.resize(text->token + 1);
        depth_ = text->depth;
        offset_ = end + 1;
        text->open_brackets -= std::min<std::size_t>(text->open_brackets, 1);
        last_text_ = text;
        open_text_ = text->open_brackets > 0 ? text : std::nullopt;
        return true;
    }

    void report_move_in_text(std::size_t from, std::size_t to) {
        const std::string_view text = text_.substr(from, to - from);
        if (const std::size_t move = find_move(text); move != nowhere) {
            repair(from + move,
                   message("\"{0}\" stands inside a text, so it is not read as a move.",
                           excerpt(text.substr(move, text.find(']', move) + 1 - move))),
                   true);
        }
    }

    bool stray_text() {
        if (extend_text()) {
            return true;
        }
        std::size_t end = offset_;
        do {
            end += std::max<std::size_t>(word_at(text_, end).size(), 1);
            end = skip_space(text_, end);
        } while (end < text_.size() && std::string_view("();").find(text_[end]) == nowhere &&
                 identifier_at(text_, end).empty());
        if (end == text_.size()) {
            return cut_off(end);
        }
        const std::string_view stray = trim(text_.substr(offset_, end - offset_));
        const bool has_letter = std::ranges::any_of(stray, is_letter);
        if (stray.find('[') != nowhere || (has_letter && stray.find(']') != nowhere)) {
            // What is left of a property, without which the game may be another.
            return fail(message("\"{0}\" is not SGF.", excerpt(text_.substr(offset_, 100))));
        }
        repair(offset_, message("\"{0}\" is not SGF, and is skipped.", excerpt(stray)), has_letter);
        id_ = {};
        offset_ = end;
        return true;
    }

    // Called when the brackets balance. Returns whether the game goes on all the same.
    bool go_past_closing() {
        const std::size_t next = text_.find_first_not_of("; \t\n", offset_);
        const bool has_property = next != nowhere && !identifier_at(text_, next).empty();
        const bool starts_game =
            has_property && is_header_at(text_, next) && text_[skip_space(text_, offset_)] == ';';
        const bool continues = has_property && !starts_game;
        if (!game_.syntax.past_closing) {
            game_.may_go_on = continues || (unfinished_text() && find_surplus_bracket() != nowhere);
            return false;
        }
        if (extend_text()) {
            return true;
        }
        if (continues) {
            repair(offset_ - 1, message("A \")\" ends the game too early, and is skipped."), true);
            game_.tokens.pop_back();
            const Token::Kind last = game_.tokens.back().kind;
            in_node_ = last == Token::Kind::node || last == Token::Kind::value;
            ++depth_;
        }
        return continues;
    }

    void repair(std::size_t offset, Message note, bool moves_in_doubt) {
        if (++game_.repair_count <= max_listed_repairs ||
            (moves_in_doubt && !game_.moves_in_doubt)) {
            game_.repairs.push_back({offset, std::move(note)});
        }
        game_.moves_in_doubt = game_.moves_in_doubt || moves_in_doubt;
    }

    bool cut_off(std::size_t end) {
        game_.error = message("The game that starts here is cut off before its closing bracket.");
        game_.error_offset = start_;
        offset_ = end;
        return false;
    }

    // Skips to where the brackets balance or another game starts.
    bool fail(Message cause) {
        game_.error = std::move(cause);
        game_.error_offset = offset_;
        for (; offset_ < text_.size() && depth_ > 0 && !opens_root(text_, offset_); ++offset_) {
            depth_ += text_[offset_] == '(' ? 1U : 0U;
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
    bool in_move_ = false;
    std::optional<Text> last_text_; // The last value since the last move.
    std::optional<Text> open_text_; // The last of those with a "[" that it does not close.
    // What the last search for a surplus "]" found, so that no text is searched twice.
    std::size_t last_surplus_ = 0;
    std::size_t no_surplus_before_ = 0;
};

} // namespace

void tokenise(std::string_view text, std::size_t start, Syntax syntax, GameTokens& game) {
    game.tokens.clear();
    game = {.tokens = std::move(game.tokens), .syntax = syntax};
    Tokeniser(text, start, game).run();
}

} // namespace cinque::sgf
