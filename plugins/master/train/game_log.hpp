// Self-play games, and their file: a line of settings and then a line for each game, so that a run
// which was killed can go on.
#pragma once

#include "core/system/files.hpp"
#include "plugins/master/search/score.hpp"

#include <cinque/position.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque::master {

struct LoggedMove {
    Point played;
    Point best;                 // Differs from `played` where the game explores.
    std::optional<Score> score; // For the mover. A move that was not searched has none.

    friend bool operator==(const LoggedMove&, const LoggedMove&) = default;
};

struct LoggedGame {
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    std::vector<LoggedMove> moves;

    friend bool operator==(const LoggedGame&, const LoggedGame&) = default;
};

// "15 freestyle h8 i9 h9:35 h10:-20:h7\n": a move, its score, and the best move if it was another.
std::string format_game(const LoggedGame& game);

// The first line of a file of games that were played with `settings`.
std::string format_log_header(const std::string& settings);

// A last line without its line break is left out. Throws an Error that names the file and line.
std::vector<LoggedGame> parse_games(std::string_view content, const Path& file);

std::string read_game_log(const Path& file);

} // namespace cinque::master
