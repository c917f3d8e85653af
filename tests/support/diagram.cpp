#include "tests/support/diagram.hpp"

#include "core/game/notation.hpp"

namespace cinque {

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << to_string(point);
}

std::ostream& operator<<(std::ostream& out, Stone stone) {
    return out << (stone == Stone::none ? "none" : render(message("{0}", stone)));
}

std::ostream& operator<<(std::ostream& out, const Message& text) {
    return out << render(text);
}

} // namespace cinque

namespace cinque::test {

Point at(std::string_view point) {
    return parse_point(point).value();
}

Game game_of(std::string_view moves, int size, Rule rule) {
    return replay(parse_points(moves), size, rule);
}

Position diagram(std::initializer_list<std::string_view> rows, Stone to_move, Rule rule, int size) {
    Position position(size, rule);
    int y = static_cast<int>(rows.size());
    for (const std::string_view row : rows) {
        Point point{0, --y};
        for (const char mark : row) {
            if (mark == 'X' || mark == 'O') {
                position.set_up({point, mark == 'X' ? Stone::black : Stone::white});
            }
            point.x += mark == ' ' ? 0 : 1;
        }
    }
    position.set_to_move(to_move);
    return position;
}

} // namespace cinque::test
