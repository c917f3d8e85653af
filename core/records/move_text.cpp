#include "core/records/move_text.hpp"

#include "core/game/notation.hpp"
#include "core/records/main_line.hpp"
#include "core/records/move_line.hpp"
#include "core/records/move_list.hpp"
#include "core/records/swap2_record.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace cinque {
namespace {

// More points than this cannot be a game, so the reader need not look further.
constexpr std::size_t most_points = std::size_t{max_board_size} * max_board_size;

bool is_run_together(std::string_view line) {
    std::size_t points = 0;
    char before = '0';
    for (const char c : line) {
        if (is_letter(c) ? !is_digit(before) : !is_digit(c)) {
            return false;
        }
        points += is_letter(c) ? 1U : 0U;
        before = c;
    }
    return points >= 3 && is_letter(line.front()) && is_digit(line.back());
}

MoveLine moves_on(const TextLines& lines) {
    try {
        return read_move_line(lines.line());
    } catch (const Error& error) {
        lines.fail(error.reason());
    }
}

// A line that cannot be read at all is a bad game among good ones.
bool is_game_on_each_line(TextLines lines) {
    std::size_t games = 0;
    std::size_t unreadable = 0;
    for (; !lines.at_end(); lines.advance()) {
        try {
            if (!is_run_together(lines.line())) {
                const MoveLine moves = moves_on(lines);
                if (moves.points.empty() || !(moves.result || has_link(lines.line()))) {
                    return false;
                }
            }
            ++games;
        } catch (const Error&) {
            constexpr std::size_t patience = 100;
            if (++unreadable > games + patience) {
                return false;
            }
        }
    }
    return games > 1;
}

// The number that the line gives its first move, as in "12. h8", or 0.
int first_move_number(std::string_view line) {
    const std::size_t end = line.find_first_not_of("0123456789");
    const bool is_second_half = end != line.npos && line.substr(end).starts_with("..");
    return is_second_half ? 2 : parse_integer<int>(line.substr(0, end)).value_or(0);
}

// Lines that are read as one game, if they can be.
struct Passage {
    TextLines first;
    std::size_t last = 0;
    std::size_t end = 0; // In the text.
    // The first blank line after which another game may begin, or 0.
    std::size_t doubtful_gap = 0;
    // Each point has its own line and a blank one after it, so blank lines part no games.
    bool is_double_spaced = true;
};

enum class Reach : std::uint8_t { line, paragraph, game };

// Moves `lines` past a passage. It ends with a result, and a link stands alone. After a blank line
// the moves' numbers tell whether the game goes on.
Passage take_passage(TextLines& lines, Reach reach) {
    Passage passage{lines};
    for (bool goes_on = true; goes_on;) {
        const std::string_view line = lines.line();
        passage.last = lines.number();
        passage.end = lines.extent().end;
        lines.advance();
        if (reach == Reach::line) {
            break;
        }
        passage.is_double_spaced =
            passage.is_double_spaced && std::ranges::count_if(line, is_letter) <= 1;
        goes_on =
            !lines.at_end() && !ends_in_result(line) && !has_link(line) && !has_link(lines.line());
        if (!goes_on || read_result(lines.line())) {
            continue;
        }
        if (lines.number() == passage.last + 1) {
            passage.is_double_spaced = false;
        } else {
            const int number = first_move_number(lines.line());
            goes_on = number > 1 || (number == 0 && reach == Reach::game);
            if (goes_on && number == 0 && passage.doubtful_gap == 0) {
                passage.doubtful_gap = passage.last + 1;
            }
        }
    }
    return passage;
}

FoundGame read_passage(const Passage& passage, const ReadOptions& options) {
    FoundGame game = find_game_at(passage.first.number(), [&] {
        return read_text_game(passage.first, passage.last, options);
    });
    game.extent = {passage.first.extent().begin, passage.end};
    return game;
}

// Follows which seat has which colour. Seats take turns, and the stones alternate from Black.
class SeatColours {
public:
    void add(const MoveLine& line) {
        auto empty = line.empty_turns.begin();
        for (std::size_t index = 0; index <= line.points.size(); ++index) {
            for (; empty != line.empty_turns.end() && empty->after_points == index; ++empty) {
                if (empty->chosen != Stone::none) {
                    chosen_after_ = stones_;
                    has_labels_ = has_labels_ || stones_ == 0;
                }
                take_turn(empty->chosen);
            }
            if (index < line.points.size()) {
                ++stones_;
                take_turn(std::exchange(next_stone_, opponent(next_stone_)));
            }
        }
    }

    // Without a choice of colour, "--" is a mere dash.
    [[nodiscard]] bool are_exchanged() const {
        return chosen_after() > 0 && first_ == Stone::white;
    }
    // How many stones came before the last choice of colour. 0 without one.
    [[nodiscard]] int chosen_after() const { return has_labels_ ? 0 : chosen_after_; }

private:
    void take_turn(Stone colour) {
        if (colour != Stone::none) {
            first_ = first_to_play_ ? colour : opponent(colour);
        }
        first_to_play_ = !first_to_play_;
    }

    Stone first_ = Stone::black;
    Stone next_stone_ = Stone::black;
    bool first_to_play_ = true;
    int stones_ = 0;
    int chosen_after_ = 0;
    bool has_labels_ = false; // Nobody chooses before the first stone: "Black h8" names its player.
};

void exchange_seats(Header& header) {
    std::swap(header.black, header.white);
    Result& result = header.stated_outcome.result;
    result = winner(result) == Stone::none ? result : win_for(opponent(winner(result)));
}

// The same game with its choices, if the colours were settled where Swap2 settles them.
std::optional<Record> as_swap2(const Record& plain, const SeatColours& seats) {
    Record record;
    record.header = plain.header;
    set_opening_rule(record, OpeningRule::swap2);
    const Role black = seats.are_exchanged() ? Role::responder : Role::opener;
    Swap2 opening;
    NodeId node = root_node;
    for (auto next = plain.first_child(root_node); next; next = plain.first_child(*next)) {
        node = record.append(node, plain.move(*next));
        opening.place();
        if (opening.can_place()) {
            continue;
        }
        Swap2Choice choice = Swap2Choice::add_two;
        if (opening.stones_placed() == seats.chosen_after()) {
            choice = opening.to_act() == black ? Swap2Choice::take_black : Swap2Choice::take_white;
        }
        if (!opening.can_choose(choice)) {
            return std::nullopt;
        }
        opening.choose(choice);
        node = add_choice(record, node, choice);
    }
    return opening.is_done() ? std::optional(std::move(record)) : std::nullopt;
}

// Sites disagree on whose score comes first, but a five is beyond doubt.
void prefer_board_to_result(Record& record, std::vector<Message>& notes) {
    Outcome& stated = record.header.stated_outcome;
    if (stated.result != Result::unfinished &&
        replay_main_line(record, record.header.rule).result != Result::unfinished) {
        stated = {};
        notes.push_back(message("The written result is not what the board shows, and is dropped."));
    }
}

} // namespace

void read_move_text(std::string_view text, const ReadOptions& options, const GameSink& sink) {
    TextLines lines(text);
    const Reach reach = is_game_on_each_line(lines) ? Reach::line : Reach::game;
    while (!lines.at_end()) {
        const Passage passage = take_passage(lines, reach);
        FoundGame game = read_passage(passage, options);
        if (passage.doubtful_gap == 0 || passage.is_double_spaced) {
            sink(std::move(game));
        } else if (game.record) {
            game.notes.push_back(at_line(
                passage.doubtful_gap,
                message("The moves after this blank line are read as the same game. If they are "
                        "another, end the first with its result, or with *.")));
            game.moves_in_doubt = true;
            sink(std::move(game));
        } else {
            for (TextLines part = passage.first; !part.at_end() && part.number() <= passage.last;) {
                sink(read_passage(take_passage(part, Reach::paragraph), options));
            }
        }
    }
}

FoundGame read_text_game(const TextLines& first, std::size_t last, const ReadOptions& options,
                         Header header) {
    std::vector<Point> points;
    std::vector<std::pair<TextLines, std::size_t>> line_ends;
    SeatColours seats;
    for (TextLines lines = first;
         !lines.at_end() && lines.number() <= last && points.size() <= most_points;
         lines.advance()) {
        const MoveLine line = moves_on(lines);
        if (!line.points.empty()) {
            points.insert(points.end(), line.points.begin(), line.points.end());
            line_ends.emplace_back(lines, points.size());
        }
        seats.add(line);
        header.stated_outcome.result = line.result.value_or(header.stated_outcome.result);
    }
    if (points.empty()) {
        first.fail(message("There are no moves."));
    }
    const int size = board_size_for(points, options);
    MoveListReader moves(size, size, first);
    std::size_t index = 0;
    for (const auto& [place, end] : line_ends) {
        for (; index < end; ++index) {
            moves.play(points[index], to_string(points[index]), place);
        }
    }
    if (seats.are_exchanged()) {
        exchange_seats(header);
    }
    header.rule = options.rule;
    header.rule_assumed = true;
    Record record = std::move(moves).finish(std::move(header));
    FoundGame found;
    prefer_board_to_result(record, found.notes);
    found.record = seats.chosen_after() > 0 ? as_swap2(record, seats) : std::nullopt;
    if (!found.record) {
        found.record = std::move(record);
    }
    return found;
}

std::string write_move_text(const Record& record) {
    return format_points(to_move_list(record).points) + '\n';
}

int board_size_for(std::span<const Point> points, const ReadOptions& options) {
    int needed = 0;
    for (const Point point : points) {
        needed = std::max({needed, point.x + 1, point.y + 1});
    }
    if (needed <= options.size || !options.size_may_grow) {
        return options.size;
    }
    for (const int usual : {15, 19, 20}) {
        if (needed <= usual) {
            return usual;
        }
    }
    return max_board_size;
}

} // namespace cinque
