#include "tests/sdk/brute_force.hpp"

#include <cinque/random.hpp>
#include <cinque/tactics/solver.hpp>

#include <algorithm>
#include <map>
#include <vector>

namespace cinque::test {
namespace {

bool wins_along(const Board& board, Point point, Point direction, Stone stone) {
    int length = 1;
    for (const int sign : {1, -1}) {
        for (int step = sign; board.at(point + direction * step) == stone; step += sign) {
            ++length;
        }
    }
    return length == 5 || (length > 5 && board.rule() == Rule::freestyle);
}

class Minimax {
public:
    Minimax(const Board& board, Stone attacker) : board_(board), attacker_(attacker) {}

    bool wins_within(Forcing forcing, int moves) {
        if (std::ranges::any_of(points_, [&](Point point) {
                return board_.is_free(point) && makes_five(board_, point, attacker_);
            })) {
            return true;
        }
        const Stone defender = opponent(attacker_);
        const int delay = forcing == Forcing::fours ? 1 : std::min(2, moves - 1);
        return moves > 1 && any_move(attacker_, [&](Point) {
                   return wins_within(Forcing::fours, delay) &&
                          !any_move(defender, [&](Point reply) {
                              return makes_five(board_, reply, defender) ||
                                     !(wins_within(Forcing::fours, delay) ||
                                       wins_within(forcing, moves - 1));
                          });
               });
    }

private:
    template <class Test>
    bool any_move(Stone stone, Test test) {
        return std::ranges::any_of(points_, [&](Point point) {
            if (!board_.is_free(point)) {
                return false;
            }
            board_.place(point, stone);
            const bool found = test(point);
            board_.remove(point);
            return found;
        });
    }

    Board board_;
    Stone attacker_;
    std::vector<Point> points_ = board_.free_points();
};

class Replay {
public:
    explicit Replay(const Position& position)
        : board_(position.board()), attacker_(position.to_move()) {}

    std::string escape(int moves) {
        const Board& board = board_.board();
        const Solution claim = solver_.solve(
            board_, attacker_, {.moves = moves, .nodes = 20'000'000, .shorten = false});
        if (moves < 1 || claim.verdict != Verdict::win || !board.is_free(claim.line.front())) {
            return "and no win";
        }
        const Point move = claim.line.front();
        if (makes_five(board, move, attacker_)) {
            return {};
        }
        const TrialMove attack(board_, move, attacker_);
        if (board.is_full() || moves < 2 || !winning_points(board, opponent(attacker_)).empty()) {
            return to_string(move) + " fails";
        }
        const std::set<Point> fives = winning_points(board, attacker_);
        int& checked = checked_[board_.hash()];
        if (fives.size() > 1 || (checked != 0 && checked <= moves)) {
            return {};
        }
        for (const Point reply : board.free_points()) {
            if (!fives.empty() && !fives.contains(reply)) {
                continue; // The five follows.
            }
            const TrialMove defence(board_, reply, opponent(attacker_));
            if (const std::string rest = escape(moves - 1); !rest.empty()) {
                return to_string(move) + ' ' + to_string(reply) + ' ' + rest;
            }
        }
        checked = moves;
        return {};
    }

private:
    ThreatBoard board_;
    Stone attacker_;
    Solver solver_;
    std::map<std::uint64_t, int> checked_;
};

// The points on the line through `point` at which `stone` wins along that line.
std::set<Point> wins_on_line(const Board& board, Point point, Point direction, Stone stone) {
    std::set<Point> points;
    for (int step = -max_board_size; step <= max_board_size; ++step) {
        const Point other = point + direction * step;
        if (board.is_free(other) && wins_along(board, other, direction, stone)) {
            points.insert(other);
        }
    }
    return points;
}

// Whether the stone at `point` is one of four in a row that win at both ends.
bool is_in_open_four(const Board& board, Point point, Point direction) {
    const Stone stone = board.at(point);
    const std::set<Point> wins = wins_on_line(board, point, direction, stone);
    for (int back = 1; back <= 4; ++back) {
        const Point end = point - direction * back;
        bool solid = wins.contains(end) && wins.contains(end + direction * 5);
        for (int step = 1; step <= 4; ++step) {
            solid = solid && board.at(end + direction * step) == stone;
        }
        if (solid) {
            return true;
        }
    }
    return false;
}

// How many fours and how many threes a stone at a free point adds to one line.
std::pair<int, int> gains(Board& board, Point point, Point direction, Stone stone) {
    const std::set<Point> before = wins_on_line(board, point, direction, stone);
    board.place(point, stone);
    auto fours = std::ranges::count_if(wins_on_line(board, point, direction, stone),
                                       [&](Point five) { return !before.contains(five); });
    fours = is_in_open_four(board, point, direction) ? std::min<decltype(fours)>(fours, 1) : fours;
    bool three = false;
    for (int step = -3; step <= 3; ++step) {
        if (const Point next = point + direction * step; board.is_free(next)) {
            const bool open_already = is_in_open_four(board, point, direction);
            board.place(next, stone);
            three = three || (!open_already && is_in_open_four(board, point, direction));
            board.remove(next);
        }
    }
    board.remove(point);
    return {static_cast<int>(fours), fours == 0 && three ? 1 : 0};
}

void try_point(NamedThreats& found, Board& board, Point point, Stone stone) {
    int fours = 0;
    int threes = 0;
    for (const Point direction : directions) {
        if (wins_along(board, point, direction, stone)) {
            found.fours.emplace(stone, direction, point);
        }
        for (const Point next : {point + direction, point - direction}) {
            if (board.at(next) == stone && is_in_open_four(board, next, direction)) {
                found.open_fours.emplace(stone, direction, point);
            }
        }
        board.place(point, stone);
        if (is_in_open_four(board, point, direction)) {
            found.open_threes.emplace(stone, direction, point);
        }
        board.remove(point);
        const auto [new_fours, new_threes] = gains(board, point, direction, stone);
        fours += new_fours;
        threes += new_threes;
    }
    if (fours + threes >= 2 && !makes_five(board, point, stone)) {
        found.forks.emplace(stone, point,
                            fours >= 2   ? ForkKind::double_four
                            : fours == 1 ? ForkKind::four_three
                                         : ForkKind::double_three);
    }
}

} // namespace

Position random_position(int size, Rule rule, int percent, std::uint64_t seed) {
    Position position(size, rule);
    Random random(seed);
    std::vector<Point> points = position.board().free_points();
    for (int tries = size * size * percent / 100; tries > 0; --tries) {
        std::swap(points[random.below(points.size())], points.back());
        for (const Stone stone : {position.to_move(), opponent(position.to_move())}) {
            if (!makes_five(position.board(), points.back(), stone)) {
                position.set_to_move(stone);
                position.play(points.back());
                break;
            }
        }
        points.pop_back();
    }
    return position;
}

bool makes_five(const Board& board, Point point, Stone stone) {
    return std::ranges::any_of(
        directions, [&](Point direction) { return wins_along(board, point, direction, stone); });
}

std::set<Point> winning_points(const Board& board, Stone stone) {
    std::set<Point> points;
    for (const Point point : board.free_points()) {
        if (makes_five(board, point, stone)) {
            points.insert(point);
        }
    }
    return points;
}

int shortest_win(const Board& board, Stone attacker, Forcing forcing, int most) {
    for (int moves = 1; moves <= most; ++moves) {
        if (Minimax(board, attacker).wins_within(forcing, moves)) {
            return moves;
        }
    }
    return 0;
}

std::string escape_from(const Position& position, int moves) {
    return Replay(position).escape(moves);
}

NamedThreats threats_by_trial(Board board) {
    NamedThreats found;
    for (const Point point : board.free_points()) {
        try_point(found, board, point, Stone::black);
        try_point(found, board, point, Stone::white);
    }
    return found;
}

NamedThreats named(const Threats& threats) {
    NamedThreats found;
    for (const Threat& threat : threats.lines) {
        const Point span = threat.stones.back() - threat.stones.front();
        const Point direction{std::clamp(span.x, -1, 1), std::clamp(span.y, -1, 1)};
        for (const Point point : threat.points) {
            (threat.kind == ThreatKind::open_three ? found.open_threes : found.fours)
                .emplace(threat.stone, direction, point);
            if (threat.kind == ThreatKind::open_four) {
                found.open_fours.emplace(threat.stone, direction, point);
            }
        }
    }
    for (const Fork& fork : threats.forks) {
        found.forks.emplace(fork.stone, fork.point, fork.kind);
    }
    return found;
}

} // namespace cinque::test
