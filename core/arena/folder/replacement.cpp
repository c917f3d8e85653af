#include "core/arena/folder/replacement.hpp"

#include "core/arena/folder/file_names.hpp"
#include "core/arena/folder/match_folder.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <functional>

namespace cinque {
namespace {

using GameTest = std::function<bool(const PlayedGame&)>;

enum class DamagedLines : std::uint8_t { skip, copy };

// `file` may be the journal itself.
void copy_journal_lines(const Path& folder, const MatchTerms& terms, const Path& file,
                        const GameTest& is_wanted, DamagedLines damaged) {
    std::optional<JournalReader> reader = read_match_games(folder, terms);
    std::optional<PlayedGame> game = reader->next_without_thoughts();
    std::ifstream lines(folder / match_file::journal, std::ios::binary); // Damaged ones too.
    std::uint64_t offset = 0;
    write_file_in_pieces(file, [&] {
        std::string piece;
        for (std::string line; reader && piece.size() < mebibyte / 16; offset += line.size() + 1) {
            if (!std::getline(lines, line)) {
                if (!lines.eof()) {
                    throw Error(message("Cannot read {0}.", to_utf8(folder / match_file::journal)));
                }
                lines.close(); // Windows cannot replace a file that is open.
                reader.reset();
                break;
            }
            bool is_copied = damaged == DamagedLines::copy;
            if (game && reader->offset() == offset) {
                is_copied = is_wanted(*game);
                game = reader->next_without_thoughts();
            }
            if (is_copied) {
                piece.append(line).append("\n");
            }
        }
        return piece;
    });
}

bool has_any_game(const Path& folder, const MatchTerms& terms, const GameTest& is_wanted) {
    JournalReader reader = read_match_games(folder, terms);
    while (const std::optional<PlayedGame> game = reader.next_without_thoughts()) {
        if (is_wanted(*game)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Path> put_games_aside(const Path& folder, const MatchTerms& terms,
                                    std::span<const std::size_t> entrants) {
    const Schedule schedule(terms);
    const GameTest is_theirs = [&](const PlayedGame& game) {
        return game.number > 0 && std::ranges::any_of(entrants, [&](std::size_t entrant) {
                   const ScheduledGame scheduled = schedule.game(game.number);
                   return scheduled.black == entrant || scheduled.white == entrant;
               });
    };
    if (entrants.empty() || !has_any_game(folder, terms, is_theirs)) {
        return std::nullopt;
    }
    // One that a kill left without its terms is used again.
    Path aside;
    std::error_code unreadable;
    for (int number = 1; aside.empty() || exists(aside / match_file::terms, unreadable); ++number) {
        aside = folder / "replaced" / std::to_string(number);
    }
    create_folder(aside);
    copy_journal_lines(folder, terms, aside / match_file::journal, is_theirs, DamagedLines::skip);
    write_match_games(aside, terms, schedule.total(), aside / match_file::games);
    write_terms(aside / match_file::terms, terms);
    copy_journal_lines(folder, terms, folder / match_file::journal, std::not_fn(is_theirs),
                       DamagedLines::copy);
    return aside;
}

} // namespace cinque
