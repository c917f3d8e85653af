#include "tests/bench/records/random_collection.hpp"

#include <cinque/random.hpp>

#include <vector>

namespace cinque::test {

std::string random_collection(std::int64_t games, Format format) {
    Random random(1);
    const std::vector<Point> points = Board().free_points();
    std::string text;
    for (std::int64_t index = 0; index < games; ++index) {
        Game game;
        for (const std::size_t length = 20 + random.below(61);
             game.cursor() < length && !game.is_over();) {
            if (const Point point = random.pick(points); game.can_play(point)) {
                game.play(point);
            }
        }
        Record record(game);
        record.header.black = "Hard";
        record.header.white = "Master";
        record.header.date = "2026-03-14";
        text += write_game(record, format);
    }
    return text;
}

} // namespace cinque::test
