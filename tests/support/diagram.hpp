// Positions that a reader can check by eye, and how a failed test prints the game's types.
#pragma once

#include "core/game/game.hpp"
#include "core/text/message.hpp"

#include <initializer_list>
#include <ostream>
#include <string_view>

namespace cinque {

// GoogleTest and RapidCheck find these.
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Stone stone);
std::ostream& operator<<(std::ostream& out, const Message& text);

} // namespace cinque

namespace cinque::test {

// at("h8")
Point at(std::string_view point);

// game_of("h8 i9 h9")
Game game_of(std::string_view moves, int size = default_board_size, Rule rule = Rule::freestyle);

// Rows of 'X' (Black), 'O' (White) and '.', with spaces ignored. The first character of the last
// row is a1.
Position diagram(std::initializer_list<std::string_view> rows, Stone to_move = Stone::black,
                 Rule rule = Rule::freestyle, int size = default_board_size);

} // namespace cinque::test
