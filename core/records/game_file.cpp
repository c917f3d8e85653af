#include "core/records/game_file.hpp"

#include "core/records/checksum.hpp"
#include "core/records/encoding.hpp"
#include "core/records/png.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <new>
#include <string>
#include <string_view>

namespace cinque {
namespace {

// What a file holds besides one of its games.
struct Surroundings {
    std::size_t games = 0;
    bool has_good_game = false;
    Extent extent; // Of that game.
    std::optional<Message> reason_to_keep;
};

Surroundings surroundings_of(const GameSource& source, std::string_view bytes) {
    Surroundings found;
    read_each_game(bytes, source.options, [&](const FoundGame& game) {
        const bool is_replaced = found.games++ == source.index;
        found.has_good_game = found.has_good_game || game.record;
        found.extent = is_replaced ? game.extent : found.extent;
        // Another game's text stays as it is. But a doubt may be about where the games end.
        if (!found.reason_to_keep && (is_replaced || game.moves_in_doubt)) {
            found.reason_to_keep = reason_to_keep(game);
        }
    });
    return found;
}

// The whole file, with `game` in place of the source's. Throws an Error with the reason not to.
std::string with_game_replaced(const GameSource& source, const std::string& game, Format format) {
    const std::string bytes = read_file(source.file, max_record_bytes);
    if (checksum_of(bytes) != source.checksum) {
        throw Error(message("It has changed since the game was opened."));
    }
    if (is_png(bytes)) {
        throw Error(message("It is a picture."));
    }
    const Surroundings before = surroundings_of(source, bytes);
    if (before.reason_to_keep) {
        throw Error(*before.reason_to_keep);
    }
    const bool is_new = source.index >= before.games;
    const bool same_format = format_of_content(bytes) == format;
    // Of the formats, only SGF has text around a lone game, and declares its own character set.
    if (before.games == 1 && !is_new && !(same_format && format == Format::sgf)) {
        return game;
    }
    if (!same_format) {
        throw Error(message("Its other games are in another format."));
    }
    std::string changed =
        is_new ? append_text(bytes, game) : replace_text(bytes, before.extent, trim(game));
    // Too short a line of move text, say, would run all the lines into one game.
    const Surroundings after = surroundings_of(source, changed);
    if (after.games != before.games + (is_new ? 1 : 0) || after.reason_to_keep) {
        throw Error(message("This game could not be read back from among its others."));
    }
    return changed;
}

} // namespace

GameFile open_game_file(const Path& file, const ReadOptions& options) {
    try {
        const std::string bytes = read_input(file, max_record_bytes);
        try {
            GameFile opened{read_games(bytes, options), {file, options, checksum_of(bytes)}};
            opened.source.games = opened.games.size();
            return opened;
        } catch (const Error& error) {
            throw Error(message("Cannot open {0}. {1}", input_name(file), error.reason()));
        }
    } catch (const std::bad_alloc&) {
        throw Error(out_of_memory(file));
    }
}

std::optional<Message> reason_to_keep(const FoundGame& game) {
    if (game.moves_in_doubt) {
        return message("Some of its moves may have been skipped or misread.");
    }
    if (game.has_unread_text) {
        return message("Some of its text cannot be read until its character set is named.");
    }
    return std::nullopt;
}

GameSource save_game(const Record& record, const Path& file, Format format,
                     const std::optional<GameSource>& source) {
    try {
        std::string bytes = write_game(record, format);
        GameSource saved{file, {.size = record.header.size}};
        if (source && would_overwrite(source->file, file)) {
            saved = *source;
            saved.file = file;
            saved.games = std::max(saved.games, saved.index + 1);
            try {
                bytes = with_game_replaced(saved, bytes, format);
            } catch (const Error& error) {
                throw Error(message("{0} is not overwritten. {1} Save under another name.",
                                    to_utf8(file), error.reason()));
            }
        }
        write_file(file, bytes);
        saved.checksum = checksum_of(bytes);
        if (saved.games == 1) {
            saved.options.charset = nullptr; // Its only game is UTF-8 now.
        }
        return saved;
    } catch (const std::bad_alloc&) {
        throw Error(out_of_memory(file));
    }
}

std::optional<GameSource> place_for_new_game(const Path& file) {
    try {
        const std::string bytes = read_file(file, max_record_bytes);
        GameSource place{file, {}, checksum_of(bytes)};
        const Surroundings found = surroundings_of(place, bytes);
        // Prose that is read as move text gives a bad game for each paragraph.
        if (!found.has_good_game || (found.games == 1 && !found.reason_to_keep)) {
            return std::nullopt;
        }
        place.index = found.games == 1 ? 0 : found.games;
        place.games = found.games;
        return place;
    } catch (const Error&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        throw Error(out_of_memory(file));
    }
}

Message out_of_memory(const Path& file) {
    return message("There is not enough memory for {0}.", input_name(file));
}

} // namespace cinque
