#include "core/records/formats.hpp"

#include "core/records/encoding.hpp"
#include "core/records/move_text.hpp"
#include "core/records/png.hpp"
#include "core/records/psq.hpp"
#include "core/records/sav.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

void read_detected(std::string_view bytes, const ReadOptions& options, const GameSink& sink) {
    std::string storage;
    const std::string_view text = plain_text(is_png(bytes) ? game_in_png(bytes) : bytes, storage);
    if (looks_like_psq(text)) {
        read_psq(text, sink);
    } else if (looks_like_sgf(text)) {
        read_sgf(text, sink);
    } else if (looks_like_sav(text)) {
        sink(read_sav(text));
    } else if (looks_like_rec(text)) {
        sink(read_rec(text));
    } else if (text.find('\0') != std::string_view::npos) {
        throw Error(message("This is not a game in SGF, psq, rec, sav or move text."));
    } else {
        read_move_text(text, options, sink);
    }
}

} // namespace

void read_each_game(std::string_view bytes, const ReadOptions& options, const GameSink& sink) {
    if (bytes.size() > max_record_bytes) {
        throw Error(
            message("The text is larger than the limit of {0} MiB.", max_record_bytes / mebibyte));
    }
    std::size_t count = 0;
    read_detected(bytes, options, [&](FoundGame&& game) {
        if (++count > max_games_in_file) {
            throw Error(message("There are more games than the limit of {0}.", max_games_in_file));
        }
        if (game.record && game.record->header.view_only) {
            game.notes.push_back(view_only_note(game.record->header));
        }
        sink(std::move(game));
    });
    if (count == 0) {
        throw Error(message("There is no game in it."));
    }
}

std::vector<FoundGame> read_games(std::string_view bytes, const ReadOptions& options) {
    std::vector<FoundGame> games;
    read_each_game(bytes, options, [&](FoundGame&& game) { games.push_back(std::move(game)); });
    if (std::ranges::none_of(games,
                             [](const FoundGame& game) { return game.record.has_value(); })) {
        throw Error(games.front().error);
    }
    return games;
}

std::vector<FoundGame> open_games(const Path& file, const ReadOptions& options) {
    const std::string bytes = read_file(file, max_record_bytes);
    try {
        return read_games(bytes, options);
    } catch (const Error& error) {
        throw Error(message("Cannot open {0}. {1}", to_utf8(file), error.reason()));
    }
}

std::string write_game(const Record& record, Format format) {
    if (format == Format::sgf) {
        return write_sgf(record);
    }
    return format == Format::psq ? write_psq(record) : write_move_text(record);
}

} // namespace cinque
