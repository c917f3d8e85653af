// Feeds bytes to the reader that CINQUE_FUZZED_FORMAT names. Whatever it reads must be fit to show,
// and must come back the same from each format that it can be written in.
#include "core/records/encoding.hpp"
#include "core/records/formats.hpp"
#include "core/records/move_list.hpp"
#include "core/records/move_text.hpp"
#include "core/records/png.hpp"
#include "core/records/psq.hpp"
#include "core/records/sav.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <cstdint>
#include <cstdlib>

namespace cinque {
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

Record read_back(const std::string& text, int size) {
    const std::vector<FoundGame> games = read_games(text, {.size = size});
    require(games.size() == 1 && text == to_valid_utf8(text));
    return *games.front().record;
}

std::vector<Point> moves_in_turn(const Record& record) {
    try {
        return to_move_list(record).points;
    } catch (const Error&) {
        return {};
    }
}

void check_game(FoundGame&& game) {
    if (!game.record) {
        const std::string error = render(game.error);
        require(error.starts_with("Line ") && error == to_valid_utf8(error));
        return;
    }
    const Record& record = *game.record;
    int lines_left = 8;
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        if (!record.first_child(*node) && lines_left-- > 0) {
            const Line line = record.line(*node);
            require(line.nodes.size() == line.game.cursor() + 1 &&
                    line.comments.size() == line.nodes.size());
        }
    }
    const int size = record.header.size;
    const std::string sgf = write_sgf(record);
    const Record copy = read_back(sgf, size);
    require(copy.line().game.moves() == record.line().game.moves());
    require(copy.header.view_only == record.header.view_only);
    if (const std::vector<Point> moves = moves_in_turn(record); !moves.empty()) {
        for (const Format format : {Format::psq, Format::text}) {
            losses(record, format);
            require(moves_in_turn(read_back(write_game(record, format), size)) == moves);
        }
    }
}

void fuzz_png(std::string_view png) {
    std::string with_game;
    try {
        with_game = png_with_game(png, Record());
        game_in_png(png);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
    }
    require(with_game.empty() || game_in_png(with_game) == write_sgf(Record()));
}

void fuzz(std::string_view format, std::string_view bytes) {
    std::string storage;
    const std::string_view text = plain_text(bytes, storage);
    if (format == "sgf") {
        read_sgf(text, check_game);
    } else if (format == "psq") {
        read_psq(text, check_game);
        check_game(read_rec(text));
    } else if (format == "sav") {
        check_game(read_sav(text));
    } else if (format == "text") {
        read_move_text(text, {}, check_game);
    } else {
        fuzz_png(bytes);
    }
    try {
        read_games(bytes);   // The detection of formats.
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
    }
}

} // namespace
} // namespace cinque

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    cinque::fuzz(CINQUE_FUZZED_FORMAT, {reinterpret_cast<const char*>(data), size});
    return 0;
}
