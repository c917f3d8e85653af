#include "core/records/sgf/builder.hpp"

#include "core/game/notation.hpp"
#include "core/records/board_limits.hpp"
#include "core/records/main_line.hpp"
#include "core/records/sgf/patterns.hpp"
#include "core/records/sgf/values.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <tuple>
#include <utility>

namespace cinque::sgf {
namespace {

// Labels, marks and verdicts show once the move of their node has been played.
Annotation take_markup(Annotation& annotation) {
    constexpr std::array<std::string_view, 11> ids{"AR", "BM", "CR", "DO", "IT", "LB",
                                                   "LN", "MA", "SQ", "TE", "TR"};
    Annotation taken;
    for (Property& property : std::exchange(annotation.properties, {})) {
        (std::ranges::count(ids, property.id) > 0 ? taken : annotation)
            .properties.push_back(std::move(property));
    }
    return taken;
}

// Stone::none unless the property is a move. Nearly all are a bare B or W, which need no string.
Stone mover_named(std::string_view written) {
    if (written.size() != 1) {
        const std::string id = property_id(written);
        return id.size() == 1 ? mover_named(id) : Stone::none;
    }
    const char letter = to_lower(written.front());
    return letter == 'b' ? Stone::black : letter == 'w' ? Stone::white : Stone::none;
}

class Builder {
public:
    Builder(const GameTokens& game, const Charset* charset) : game_(game), decoder_(charset) {}

    BuiltGame build() && {
        try {
            read_tree();
            check_main_line();
        } catch (const Error& error) {
            return {{.error = error.reason()}, at_};
        }
        return {{.record = std::move(record_),
                 .notes = std::move(notes_),
                 .has_unread_text = decoder_.failed()},
                {}};
    }

private:
    struct Turn {
        Stone to_move = Stone::black;
        // After a swap some servers go on naming the players' seats, so B and W say nothing.
        bool swapped = false;
    };

    void read_tree() {
        const std::span<const Token> tokens = game_.tokens;
        const auto nodes = std::ranges::count(tokens, Token::Kind::node, &Token::kind);
        record_.reserve(static_cast<std::size_t>(nodes));
        record_.header.rule_assumed = true;
        std::vector<std::pair<NodeId, Turn>> branch_points;
        for (auto token = tokens.begin(); token != tokens.end(); ++token) {
            if (token->kind == Token::Kind::open) {
                branch_points.emplace_back(node_, turn_);
            } else if (token->kind == Token::Kind::close) {
                std::tie(node_, turn_) = branch_points.back();
                on_main_line_ = false;
                branch_points.pop_back();
            } else if (token->kind == Token::Kind::node) {
                const auto end = std::find_if(token + 1, tokens.end(), [](const Token& next) {
                    return next.kind != Token::Kind::value;
                });
                read_node({token + 1, end}, token == tokens.begin() + 1);
            }
        }
    }

    // A record's node has one move or else set-up stones, so one in the file may become several.
    void read_node(std::span<const Token> values, bool is_root) {
        Annotation annotation;
        moves_.clear();
        // The size comes first, wherever it stands. Some files leave the root empty.
        const bool is_header = is_root || (sources_.empty() && !has_set_up_);
        for (const Token& value : is_header ? values : values.first(0)) {
            if (at_ = value.text; property_id(value.id) == "SZ" && !trim(at_).empty()) {
                record_.header.size = read_size(at_);
            }
        }
        for (const Token& value : values) {
            at_ = value.text;
            if (const Stone mover = mover_named(value.id); mover != Stone::none) {
                read_move(mover, annotation);
            } else if (std::string id = property_id(value.id); !is_header || !read_header(id)) {
                read_annotation(std::move(id), annotation);
            }
        }
        has_set_up_ = has_set_up_ || !annotation.set_up.empty();
        if (is_root || moves_.empty() || annotation.changes_position()) {
            node_ = is_root ? root_node : record_.append(node_, std::nullopt);
            Annotation of_move = moves_.empty() ? Annotation() : take_markup(annotation);
            keep(std::exchange(annotation, std::move(of_move)));
        }
        for (const auto& [move, source] : moves_) {
            node_ = record_.append(node_, move);
            sources_.resize(node_);
            sources_.push_back(source);
        }
        keep(std::move(annotation));
    }

    void keep(Annotation&& annotation) {
        if (!annotation.comment.empty() || !annotation.properties.empty() ||
            annotation.changes_position()) {
            record_.annotate(node_) = std::move(annotation);
        }
    }

    // A word in place of the point is kept as the result if it can be, and else as a comment.
    void read_move(Stone written, Annotation& annotation) {
        const Stone stone = turn_.swapped ? turn_.to_move : written;
        const int size = record_.header.size;
        if (const std::optional<Point> point = find_point(at_, size)) {
            add_move({*point, stone});
            return;
        }
        const std::string word = to_lower(trim(at_));
        const std::optional<Outcome> loss = word.size() > 2 ? read_loss(word, stone) : std::nullopt;
        if (loss && on_main_line_) {
            loss_ = loss;
        } else if (loss || word.starts_with("swap")) {
            turn_.swapped = turn_.swapped || !loss;
            add_comment(annotation);
        } else {
            const bool passes = word.empty() || word == "pass" || (size <= 19 && word == "tt");
            add_move({passes ? pass_point : read_point(at_, size), stone});
        }
    }

    void add_move(Move move) {
        moves_.emplace_back(move, at_);
        turn_.to_move = opponent(move.stone);
    }

    void add_comment(Annotation& annotation) {
        annotation.comment += (annotation.comment.empty() ? "" : "\n") + text();
    }

    // Returns whether the property is dealt with. Otherwise it is kept as it is.
    bool read_header(std::string_view id) {
        Header& header = record_.header;
        for (const auto& [name, field] :
             {std::pair{"PB", &header.black}, std::pair{"PW", &header.white},
              std::pair{"DT", &header.date}, std::pair{"EV", &header.event}}) {
            if (id == name) {
                const std::string value(trim(text()));
                *field += field->empty() || value.empty() ? value : ", " + value;
                return true;
            }
        }
        if (id == "GM") {
            game_number_ = trim(at_);
        } else if (id == "RU") {
            header.read_rule(text());
        } else if (id == assumed_rule_id) {
            assumed_rule_ = parse_rule(trim(at_));
        } else if (id == ending_id && trim(at_) == agreement_word) {
            is_agreed_ = true;
        } else if (id == "RE") {
            const std::optional<Outcome> outcome = read_outcome(at_);
            header.stated_outcome = outcome.value_or(Outcome{});
            score_ = is_score(at_) ? at_ : score_;
            return outcome || trim(at_).empty();
        } else if (id == "HA") {
            handicap_ = parse_integer<int>(trim(at_)) >= 2 ? at_ : handicap_;
            return false;
        } else {
            return id == "SZ" || id == "FF" || id == "CA" || id == "AP";
        }
        return true;
    }

    void read_annotation(std::string id, Annotation& annotation) {
        if (id == "AB" || id == "AW" || id == "AE") {
            read_set_up(id == "AB"   ? Stone::black
                        : id == "AW" ? Stone::white
                                     : Stone::none,
                        annotation.set_up);
        } else if (id == "PL") {
            const std::string side = to_lower(trim(at_));
            annotation.to_move = side == "w" || side == "2" ? Stone::white : Stone::black;
        } else if (id == "C") {
            add_comment(annotation);
        } else if (!annotation.properties.empty() && annotation.properties.back().id == id) {
            annotation.properties.back().values.push_back(text());
        } else {
            annotation.properties.push_back({std::move(id), {text()}});
        }
    }

    // A point, or a rectangle by two corners.
    void read_set_up(Stone stone, std::vector<Move>& set_up) {
        if (trim(at_).empty()) {
            return;
        }
        const std::size_t colon = at_.find(':');
        const Point from = read_point(at_.substr(0, colon), record_.header.size);
        const Point to =
            colon == at_.npos ? from : read_point(at_.substr(colon + 1), record_.header.size);
        for (int y = std::max(from.y, to.y); y >= std::min(from.y, to.y); --y) {
            for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
                if (++set_up_work_ > max_game_items) {
                    throw Error(too_many_items());
                }
                std::uint16_t& index = set_up_index_[{x, y}];
                if (index >= set_up.size() || set_up[index].point != Point{x, y}) {
                    index = static_cast<std::uint16_t>(set_up.size());
                    set_up.push_back({{x, y}});
                }
                set_up[index].stone = stone;
            }
        }
    }

    // A writer that knew the character set escaped characters. Any other escaped bytes.
    std::string text() {
        return game_.syntax.lead_bytes == LeadBytes::none ? decoder_.decode(unescape(at_))
                                                          : unescape(decoder_.decode(at_));
    }

    void check_main_line() {
        Header& header = record_.header;
        // RE has the last word on who won.
        const Result stated = header.stated_outcome.result;
        if (loss_ && (stated == Result::unfinished || stated == loss_->result)) {
            header.stated_outcome = *loss_;
        }
        if (is_agreed_ && stated == Result::draw) {
            header.stated_outcome.ending = Ending::agreement;
        }
        const std::optional<NodeId> repeated = settle(record_);
        // The mark counts only while RU is as Cinque wrote it.
        if (assumed_rule_ && !header.view_only &&
            (header.rule_assumed || header.rule == assumed_rule_)) {
            header.rule = *assumed_rule_;
            header.rule_assumed = true;
        }
        const bool may_be_go = game_number_ != "4";
        if (may_be_go && !handicap_.empty()) {
            at_ = handicap_;
            throw Error(message("This is a game of Go: it has a handicap."));
        }
        if (may_be_go && !score_.empty()) {
            at_ = score_;
            throw Error(message("This is a game of Go: its result is a score in points."));
        }
        if (repeated) {
            at_ = sources_[*repeated];
            const Point point = record_.move(*repeated)->point;
            throw Error(may_be_go
                            ? message("{0} is played twice, so this may be a game of Go.", point)
                            : played_twice(point));
        }
        if (may_be_go && !game_number_.empty()) {
            notes_.push_back(message(
                "The file is marked as another game (GM[{0}]), but it reads as five in a row.",
                excerpt(game_number_)));
        }
    }

    const GameTokens& game_;
    TextDecoder decoder_;
    Record record_;
    std::vector<Message> notes_;
    NodeId node_ = root_node;
    Turn turn_;
    bool on_main_line_ = true;
    std::optional<Outcome> loss_;                          // From a move such as W[resign].
    std::string_view at_;                                  // The value being read.
    std::vector<std::pair<Move, std::string_view>> moves_; // Those of the node being read.
    std::vector<std::string_view> sources_;                // The value behind each move's node.
    bool has_set_up_ = false;
    bool is_agreed_ = false;
    PointMap<std::uint16_t> set_up_index_; // Where a node last listed each point.
    std::size_t set_up_work_ = 0;
    std::optional<Rule> assumed_rule_;
    std::string_view game_number_;
    std::string_view handicap_;
    std::string_view score_;
};

} // namespace

BuiltGame build_game(const GameTokens& game, const Charset* charset) {
    return Builder(game, charset).build();
}

} // namespace cinque::sgf
