// Slow and plain answers, against which the SDK's fast ones are tested.
#pragma once

#include <cinque/position.hpp>
#include <cinque/tactics/solution.hpp>
#include <cinque/tactics/threats.hpp>

#include <cstdint>
#include <set>
#include <string>
#include <tuple>

namespace cinque::test {

// Stones on about `percent` of the points, none of them in a winning line.
Position random_position(int size, Rule rule, int percent, std::uint64_t seed);

// Counts the stones of every line through `point`, supposing `stone` there.
bool makes_five(const Board& board, Point point, Stone stone);
std::set<Point> winning_points(const Board& board, Stone stone);

// The shortest win of at most `most` moves, or 0. An attacking move is one that would win next
// move (or, with threes, in two) if the defender passed. The defender tries every free point.
int shortest_win(const Board& board, Stone attacker, Forcing forcing, int most);

// Plays the solver's moves against every legal defence. Returns the moves that escape a win in
// `moves`, or nothing.
std::string escape_from(const Position& position, int moves);

// A side, a direction, and a point at which one more stone carries the threat out.
using LineThreat = std::tuple<Stone, Point, Point>;

struct NamedThreats {
    std::set<LineThreat> fours;       // The stone wins.
    std::set<LineThreat> open_fours;  // The other end wins too.
    std::set<LineThreat> open_threes; // The stone makes an open four.
    std::set<std::tuple<Stone, Point, ForkKind>> forks;
};

NamedThreats threats_by_trial(Board board);
NamedThreats named(const Threats& threats);

} // namespace cinque::test
