#include "core/coach/threat_words.hpp"

#include "core/judge/threat_solver.hpp"
#include "core/text/strings.hpp"

#include <cinque/tactics/forcing_moves.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace cinque {
namespace {

const Threat* first_line(const Threats& threats, Stone stone) {
    const auto found = std::ranges::find(threats.lines, stone, &Threat::stone);
    return found == threats.lines.end() ? nullptr : &*found;
}

bool is_four(const Threat* threat) {
    return threat != nullptr && threat->kind != ThreatKind::open_three;
}

Message describe_fork(const Fork& fork) {
    if (fork.kind == ForkKind::double_four) {
        return message("{0} can make a double four at {1}.", fork.stone, fork.point);
    }
    return fork.kind == ForkKind::four_three
               ? message("{0} can make a four-three at {1}.", fork.stone, fork.point)
               : message("{0} can make a double three at {1}.", fork.stone, fork.point);
}

// With every other point where that side can make the same fork.
ThreatNote note_forks(const Fork& first, const std::vector<Fork>& forks) {
    ThreatNote note{describe_fork(first), first.stone, {first.point}, first.kind};
    std::vector<std::string> others;
    for (const Fork& fork : forks) {
        if (fork.stone == first.stone && fork.kind == first.kind && fork.point != first.point) {
            note.points.push_back(fork.point);
            others.push_back(to_string(fork.point));
        }
    }
    if (!others.empty()) {
        note.sentence = message("{0} Also at {1}.", note.sentence, join(others, ", "));
    }
    return note;
}

ThreatNote note_own_line(const Threat& line) {
    const Point from = line.stones.front();
    const Point to = line.stones.back();
    const Point point = line.points.front();
    return {
        line.kind == ThreatKind::open_three
            ? message("{0} has an open three, {1} to {2}, and can make an open four at {3}.",
                      line.stone, from, to, point)
            : message("{0} has a four, {1} to {2}, and wins at {3}.", line.stone, from, to, point),
        line.stone,
        {point}};
}

ThreatNote warn_of_four(const ThreatBoard& board, const Threat& four) {
    if (four.kind == ThreatKind::open_four) {
        return {message("{0} has an open four, {1} to {2}. One stone cannot block both ends.",
                        four.stone, four.stones.front(), four.stones.back()),
                four.stone, four.points};
    }
    const std::vector<Point> fives = board.five_points(four.stone).to_vector();
    if (fives.size() > 1) {
        return {message("{0} has a double four. One stone cannot block both {1} and {2}.",
                        four.stone, fives[0], fives[1]),
                four.stone,
                {fives[0], fives[1]}};
    }
    return {message("{0} has a four, {1} to {2}. Block at {3}.", four.stone, four.stones.front(),
                    four.stones.back(), fives[0]),
            four.stone, fives};
}

Message describe_blocks(const Threat& three, const std::vector<Point>& blocks) {
    const Point from = three.stones.front();
    const Point to = three.stones.back();
    switch (blocks.size()) {
    case 0:
        return message("{0} has an open three, {1} to {2}, and a second threat. One stone cannot "
                       "block both: only fours can help.",
                       three.stone, from, to);
    case 1:
        return message("{0} has an open three, {1} to {2}. Block at {3}, or make a four.",
                       three.stone, from, to, blocks[0]);
    case 2:
        return message("{0} has an open three, {1} to {2}. Block at {3} or {4}, or make a four.",
                       three.stone, from, to, blocks[0], blocks[1]);
    default:
        return message(
            "{0} has an open three, {1} to {2}. Block at {3}, {4} or {5}, or make a four.",
            three.stone, from, to, blocks[0], blocks[1], blocks[2]);
    }
}

ThreatNote warn_of_three(const ThreatBoard& board, const Threat& three) {
    constexpr std::size_t most_named = 3;
    std::vector<Point> blocks =
        blocks_of_threes(board, three.stone).value_or(PointSet()).to_vector();
    blocks.resize(std::min(blocks.size(), most_named));
    return {describe_blocks(three, blocks), three.stone, blocks};
}

// What `point` does against the opponent's lines, if anything.
std::optional<Message> explain_block(const Board& board, Point point, Stone other) {
    Board after = board;
    after.place(point, opponent(other));
    const std::vector<Threat> left = find_threats(after).lines;
    for (const Threat& line : find_threats(board).lines) {
        if (line.stone != other) {
            continue;
        }
        const Point from = line.stones.front();
        const Point to = line.stones.back();
        if (is_four(&line) && std::ranges::count(line.points, point) > 0) {
            return line.kind == ThreatKind::four
                       ? message("{0} blocks the four, {1} to {2}.", point, from, to)
                       : message("{0} blocks one end of the open four, {1} to {2}.", point, from,
                                 to);
        }
        if (!is_four(&line) && std::ranges::count(left, line.stones, &Threat::stones) == 0) {
            return message("{0} blocks the open three, {1} to {2}.", point, from, to);
        }
    }
    return std::nullopt;
}

Message explain_fork(ForkKind kind, Point point) {
    if (kind == ForkKind::double_four) {
        return message("{0} makes a double four.", point);
    }
    return kind == ForkKind::four_three ? message("{0} makes a four-three.", point)
                                        : message("{0} makes a double three.", point);
}

Message explain_fork_taken(ForkKind kind, Point point, Stone other) {
    if (kind == ForkKind::double_four) {
        return message("{0} takes the point where {1} could make a double four.", point, other);
    }
    return kind == ForkKind::four_three
               ? message("{0} takes the point where {1} could make a four-three.", point, other)
               : message("{0} takes the point where {1} could make a double three.", point, other);
}

Solution quick_win_by_fours(Position position, Stone attacker) {
    position.set_to_move(attacker);
    return solve(position, {.forcing = Forcing::fours, .nodes = 5'000});
}

// For a move that neither blocks a line nor makes a fork.
std::optional<Message> name_lesser_pattern(const Position& position, Point point,
                                           const Threat* made) {
    const Stone mover = position.to_move();
    const Stone other = opponent(mover);
    if (is_four(made)) {
        return message("{0} makes a four, which {1} must block at {2}.", point, other,
                       made->points.front());
    }
    Position after = position;
    after.play(point);
    Board board = position.board();
    if (const std::optional<ForkKind> fork = fork_at(board, point, other)) {
        return explain_fork_taken(*fork, point, other);
    }
    if (quick_win_by_fours(position, other).verdict == Verdict::win &&
        quick_win_by_fours(after, other).verdict == Verdict::none) {
        return message("{0} stops {1} from winning with fours.", point, other);
    }
    if (made != nullptr) {
        return message("{0} makes an open three, {1} to {2}.", point, made->stones.front(),
                       made->stones.back());
    }
    return std::nullopt;
}

// How much the rows of five through a free point hold for a side.
int stake_in(const Position& position, Point point, Stone stone) {
    const ThreatBoard lines(position.board());
    return lines.windows_through(point, stone, 1) + 4 * lines.windows_through(point, stone, 2) +
           8 * lines.windows_through(point, stone, 3);
}

Message explain_quiet_move(const Position& position, Point point) {
    const Stone mover = position.to_move();
    const Stone other = opponent(mover);
    if (is_in_opponents_way(position, point)) {
        return message("{0} gets in the way of {1}.", point, other);
    }
    return stake_in(position, point, mover) > 0
               ? message("{0} builds a line for {1}.", point, mover)
               : message("{0} is a quiet move.", point);
}

} // namespace

ThreatNote urgent_threat(const Position& position) {
    const Stone mover = position.to_move();
    const Threats threats = find_threats(position.board());
    const Threat* own = first_line(threats, mover);
    const Threat* other = first_line(threats, opponent(mover));
    if (is_four(other) && !is_four(own)) {
        return warn_of_four(ThreatBoard(position.board()), *other);
    }
    if (own != nullptr) {
        return note_own_line(*own);
    }
    // A fork with a four in it comes first for the side that can play it now.
    const auto fork = std::ranges::min_element(threats.forks, {}, [mover](const Fork& each) {
        const bool forcing = each.stone == mover && each.kind != ForkKind::double_three;
        return std::tuple(!forcing, each.kind, each.stone != mover);
    });
    const bool has_fork = fork != threats.forks.end();
    const bool wins_first = has_fork && fork->stone == mover && fork->kind == ForkKind::double_four;
    if (other != nullptr && !wins_first) {
        return warn_of_three(ThreatBoard(position.board()), *other);
    }
    return has_fork ? note_forks(*fork, threats.forks)
                    : ThreatNote{message("Neither side has a four or an open three.")};
}

Message describe_threats(const Position& position) {
    return urgent_threat(position).sentence;
}

std::optional<Message> name_pattern(const Position& position, Point point) {
    const Stone mover = position.to_move();
    Board board = position.board();
    if (board.wins(point, mover)) {
        return message("{0} makes five and wins.", point);
    }
    const std::optional<Message> block = explain_block(board, point, opponent(mover));
    if (block && board.wins(point, opponent(mover))) {
        return *block;
    }
    const std::optional<ForkKind> fork = fork_at(board, point, mover);
    board.place(point, mover);
    const std::vector<Threat> made = threats_through(board, point);
    if (!made.empty() && made.front().kind == ThreatKind::open_four) {
        return message("{0} makes an open four, {1} to {2}.", point, made.front().stones.front(),
                       made.front().stones.back());
    }
    if (fork && (*fork != ForkKind::double_three || !block)) {
        return explain_fork(*fork, point);
    }
    if (const Solution win = quick_win_by_fours(position, mover);
        win.verdict == Verdict::win && win.line.front() == point) {
        return plural_message("{1} starts a run of fours that wins in {0} move.",
                              "{1} starts a run of fours that wins in {0} moves.", win.moves,
                              point);
    }
    return block ? block
                 : name_lesser_pattern(position, point, made.empty() ? nullptr : &made.front());
}

Message explain_move(const Position& position, Point point) {
    const std::optional<Message> pattern = name_pattern(position, point);
    return pattern ? *pattern : explain_quiet_move(position, point);
}

bool is_in_opponents_way(const Position& position, Point point) {
    const Stone mover = position.to_move();
    return stake_in(position, point, opponent(mover)) > stake_in(position, point, mover);
}

bool blocks_threat(const Position& position, Point point, const Threat& threat) {
    if (is_four(&threat)) {
        return std::ranges::count(threat.points, point) > 0;
    }
    Board after = position.board();
    after.place(point, position.to_move());
    return std::ranges::count(threats_through(after, threat.stones.front()), threat.stones,
                              &Threat::stones) == 0;
}

std::optional<Threat> ignored_threat(const Position& position, Point point) {
    const Stone mover = position.to_move();
    std::vector<Threat> threats = find_threats(position.board()).lines;
    std::erase_if(threats, [mover](const Threat& line) { return line.stone == mover; });
    if (threats.empty() || position.board().wins(point, mover)) {
        return std::nullopt;
    }
    if (is_four(&threats.front())) {
        std::erase_if(threats, [](const Threat& line) { return !is_four(&line); });
    } else {
        Board after = position.board();
        after.place(point, mover);
        if (!ThreatBoard(after).five_points(mover).empty()) {
            return std::nullopt; // A four answers a three.
        }
    }
    const auto is_blocked = [&](const Threat& line) {
        return blocks_threat(position, point, line);
    };
    return std::ranges::any_of(threats, is_blocked) ? std::nullopt : std::optional(threats.front());
}

} // namespace cinque
