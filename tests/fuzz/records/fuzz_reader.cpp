// Feeds bytes to the reader that CINQUE_FUZZED_FORMAT names. Whatever it reads must be fit to show,
// and must come back the same from each format that it can be written in.
#include "core/records/charsets.hpp"
#include "core/records/encoding.hpp"
#include "core/records/formats.hpp"
#include "core/records/move_list.hpp"
#include "core/records/move_text.hpp"
#include "core/records/playok.hpp"
#include "core/records/png.hpp"
#include "core/records/psq.hpp"
#include "core/records/renlib.hpp"
#include "core/records/sav.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"

#include <cstdint>
#include <cstdlib>
#include <utility>

namespace cinque {
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

Record read_back(const std::string& text, int size) {
    const std::vector<FoundGame> games = read_games(text, {.size = size});
    require(games.size() == 1 && is_valid_utf8(text));
    require(!games.front().moves_in_doubt && !games.front().has_unread_text);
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
    require(is_valid_utf8(render(game.error)) && game.error.empty() == game.record.has_value());
    require(!game.moves_in_doubt || !game.notes.empty());
    for (const Message& note : game.notes) {
        require(is_valid_utf8(render(note)));
    }
    if (!game.record) {
        return;
    }
    const Record& record = *game.record;
    int lines_left = 8;
    for (std::optional node = root_node; node; node = record.next_in_tree(*node)) {
        if (!record.first_child(*node) && lines_left-- > 0) {
            const RecordLine line = record.line(*node);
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

// Saving a game back relies on extents that are in order and within the text.
GameSink text_checker(std::string_view bytes, std::size_t text_size) {
    return [bytes, text_size, end = std::size_t{0}](FoundGame&& game) mutable {
        require(game.record || render(game.error).starts_with("Line "));
        require(end <= game.extent.begin && game.extent.begin <= game.extent.end &&
                game.extent.end <= text_size);
        if (end == 0) {
            replace_text(bytes, game.extent, "\n");
        }
        end = game.extent.end;
        check_game(std::move(game));
    };
}

void fuzz(std::string_view format, std::string_view bytes) {
    std::string storage;
    const std::string_view text = plain_text(bytes, storage);
    const GameSink check_text = text_checker(bytes, text.size());
    // The length chooses the user's character set, or more often none.
    const std::size_t choice = bytes.size() % (3 * all_charsets().size());
    const ReadOptions options{.charset = choice < all_charsets().size() ? &all_charsets()[choice]
                                                                        : nullptr};
    if (format == "sgf") {
        read_sgf(text, options, check_text);
    } else if (format == "psq") {
        read_psq(text, options, check_text);
        check_game(read_rec(text, options));
    } else if (format == "sav") {
        check_game(read_sav(text));
    } else if (format == "text") {
        read_move_text(text, options, check_text);
        read_playok(text, options, check_game);
    } else if (format == "renlib") {
        check_game(read_renlib(bytes, options));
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
