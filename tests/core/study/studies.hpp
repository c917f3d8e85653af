// Short ways to make a study and to see what it holds.
#pragma once

#include "core/game/notation.hpp"
#include "core/records/formats.hpp"
#include "core/records/game_tree.hpp"

#include <string>
#include <string_view>

namespace cinque::test {

// At the end of its main line.
inline GameTree study_of(std::string_view text) {
    return GameTree(read_games(text).front().record.value(), NewLine::becomes_variation);
}

// Plays from the start.
inline void go_through(GameTree& tree, std::string_view moves) {
    tree.follow(root_node);
    tree.add_line(parse_points(moves));
}

// The record as SGF on one line, without what every game of Cinque's begins with.
inline std::string sgf_body(const Record& record) {
    std::string text = write_game(record, Format::sgf);
    std::erase(text, '\n');
    return text.substr(text.find(']', text.rfind("RU[")) + 1);
}

} // namespace cinque::test
