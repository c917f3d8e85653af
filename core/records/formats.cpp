#include "core/records/formats.hpp"

#include "core/records/charsets.hpp"
#include "core/records/encoding.hpp"
#include "core/records/move_text.hpp"
#include "core/records/playok.hpp"
#include "core/records/png.hpp"
#include "core/records/psq.hpp"
#include "core/records/renlib.hpp"
#include "core/records/sav.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

enum class TextKind : std::uint8_t { psq, sgf, sav, rec, playok, binary, moves };

TextKind kind_of(std::string_view text) {
    for (const auto& [kind, looks_so] :
         {std::pair{TextKind::psq, &looks_like_psq}, std::pair{TextKind::sgf, &looks_like_sgf},
          std::pair{TextKind::sav, &looks_like_sav}, std::pair{TextKind::rec, &looks_like_rec},
          std::pair{TextKind::playok, &looks_like_playok}}) {
        if (looks_so(text)) {
            return kind;
        }
    }
    return text.find('\0') == std::string_view::npos ? TextKind::moves : TextKind::binary;
}

void read_detected(std::string_view bytes, ReadOptions options, const GameSink& sink) {
    if (is_renlib(bytes)) {
        sink(read_renlib(bytes, options));
        return;
    }
    std::string storage;
    const std::string_view text = plain_text(is_png(bytes) ? game_in_png(bytes) : bytes, storage);
    // A mark that the bytes belie gives way to the user's choice.
    if (is_marked_as_unicode(bytes) && (options.charset == nullptr || is_valid_utf8(text))) {
        options.charset = find_charset("UTF-8");
    }
    switch (kind_of(text)) {
    case TextKind::psq:
        return read_psq(text, options, sink);
    case TextKind::sgf:
        return read_sgf(text, options, sink);
    case TextKind::sav:
        return sink(read_sav(text));
    case TextKind::rec:
        return sink(read_rec(text, options));
    case TextKind::playok:
        return read_playok(text, options, sink);
    case TextKind::moves:
        return read_move_text(text, options, sink);
    case TextKind::binary:
        throw Error(message("This is not a game in SGF, psq, rec, sav, RenLib or move text."));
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

std::optional<Format> format_of_content(std::string_view bytes) {
    if (is_png(bytes) || is_renlib(bytes)) {
        return std::nullopt;
    }
    std::string storage;
    switch (kind_of(plain_text(bytes, storage))) {
    case TextKind::sgf:
        return Format::sgf;
    case TextKind::psq:
        return Format::psq;
    case TextKind::moves:
        return Format::text;
    default:
        return std::nullopt;
    }
}

std::string write_game(const Record& record, Format format) {
    if (format == Format::sgf) {
        return write_sgf(record);
    }
    return format == Format::psq ? write_psq(record) : write_move_text(record);
}

} // namespace cinque
