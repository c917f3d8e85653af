#include "core/arena/folder/match_folder.hpp"

#include "core/arena/folder/file_names.hpp"
#include "core/arena/folder/replacement.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/arena/report/report.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace cinque {
namespace {

bool folder_has(const Path& folder, const char* name) {
    std::error_code unreadable;
    return std::filesystem::exists(folder / name, unreadable);
}

FileLock lock_match_folder(const Path& folder) {
    create_folder(folder);
    std::optional<FileLock> lock = FileLock::try_lock(folder / ".lock");
    if (!lock) {
        throw Error(message("{0} is in use by a running match.", to_utf8(folder)));
    }
    return std::move(*lock);
}

// Nothing for a folder in which a new match can begin.
std::optional<MatchTerms> stored_terms(const Path& folder) {
    if (folder_has(folder, match_file::terms)) {
        return read_match_terms(folder);
    }
    for (const char* const name : {match_file::journal, match_file::games, match_file::json,
                                   match_file::csv, match_file::forfeits}) {
        if (folder_has(folder, name)) {
            throw Error(message("{0} has no {1}, but a {2} that a match would overwrite. Use "
                                "another folder.",
                                to_utf8(folder), match_file::terms, name));
        }
    }
    return std::nullopt;
}

Growth growth_in(const Path& folder, const std::optional<MatchTerms>& stored, MatchTerms wanted,
                 const GrowthRequest& request) {
    try {
        return stored ? grow_match(*stored, std::move(wanted), request) : Growth{std::move(wanted)};
    } catch (const UsageError&) {
        throw;
    } catch (const Error& error) {
        throw Error(message("{0} holds a match with different settings. {1} Use the same "
                            "settings, or another folder.",
                            to_utf8(folder), error.reason()));
    }
}

// Where the journal has the games that count, by number. One word each keeps a long match small.
class JournalIndex {
public:
    JournalIndex(JournalReader& reader, const MatchTerms& terms) {
        const Schedule schedule(terms);
        while (const std::optional<PlayedGame> game = reader.next_without_thoughts()) {
            if (schedule.includes(game->number)) {
                entries_.push_back(static_cast<std::uint64_t>(game->number) << offset_bits |
                                   reader.offset());
            }
        }
        std::sort(entries_.begin(), entries_.end());
        const auto same_game = [](std::uint64_t a, std::uint64_t b) {
            return a >> offset_bits == b >> offset_bits;
        };
        entries_.erase(std::unique(entries_.begin(), entries_.end(), same_game), entries_.end());
    }

    [[nodiscard]] std::int64_t size() const { return std::ssize(entries_); }
    [[nodiscard]] std::uint64_t offset(std::int64_t rank) const {
        return entries_[static_cast<std::size_t>(rank)] % (std::uint64_t{1} << offset_bits);
    }

private:
    static constexpr unsigned offset_bits = 37;
    static_assert(max_match_games < std::int64_t{1} << (64 - offset_bits));

    std::deque<std::uint64_t> entries_;
};

} // namespace

void write_match_games(const Path& folder, const MatchTerms& terms, std::int64_t count,
                       const Path& file) {
    JournalReader reader = read_match_games(folder, terms);
    const JournalIndex index(reader, terms);
    const Schedule schedule(terms);
    std::int64_t rank = 0;
    write_file_in_pieces(file, [&] {
        std::string piece;
        for (; rank < std::min(count, index.size()) && piece.size() < mebibyte / 16; ++rank) {
            reader.seek(index.offset(rank));
            piece += write_sgf(record_of(reader.next().value(), terms, schedule));
        }
        return piece;
    });
}

Path forfeit_log_of(const Path& folder) {
    return folder / match_file::forfeits;
}

MatchTerms read_match_terms(const Path& folder) {
    if (!folder_has(folder, match_file::terms)) {
        throw Error(message("{0} is not a match's folder: it has no {1}.", to_utf8(folder),
                            match_file::terms));
    }
    return read_terms(folder / match_file::terms);
}

JournalReader read_match_games(const Path& folder, const MatchTerms& terms) {
    return {folder / match_file::journal, terms};
}

MatchResults read_match_results(const Path& folder, ResultCounter::Listener listener) {
    const MatchTerms terms = read_match_terms(folder);
    ResultCounter counter(terms, std::move(listener));
    JournalReader reader = read_match_games(folder, terms);
    while (const std::optional<PlayedGame> game = reader.next()) {
        counter.add(*game);
    }
    return counter.results();
}

Message journal_damage(const Path& folder) {
    JournalReader reader = read_match_games(folder, read_match_terms(folder));
    while (reader.next_without_thoughts()) {
    }
    if (reader.damaged_lines() == 0) {
        return {};
    }
    return plural_message("{0} line of {1} is torn or damaged, and does not count.",
                          "{0} lines of {1} are torn or damaged, and do not count.",
                          reader.damaged_lines(), to_utf8(folder / match_file::journal));
}

void export_match_games(const Path& folder, const Path& file) {
    const MatchResults results = read_match_results(folder);
    write_match_games(folder, results.terms, results.games(), file);
}

MatchFolder::MatchFolder(Path folder, MatchTerms wanted, const GrowthRequest& request)
    : folder_(std::move(folder)), lock_(lock_match_folder(folder_)), stored_(stored_terms(folder_)),
      growth_(growth_in(folder_, stored_, std::move(wanted), request)), schedule_(terms()) {}

void MatchFolder::load(ResultCounter& counter) {
    if (const auto aside =
            stored_ ? put_games_aside(folder_, *stored_, growth_.replaced) : std::nullopt) {
        growth_.notes.push_back(message("The replaced games are kept in {0}.", to_utf8(*aside)));
    }
    write_terms(folder_ / match_file::terms, terms());
    journal_.emplace(folder_ / match_file::journal);
    JournalReader reader = read_match_games(folder_, terms());
    while (const std::optional<PlayedGame> game = reader.next()) {
        if (counter.add(*game)) {
            ++sgf_games_;
            last_number_ = std::max(last_number_, game->number);
        }
    }
    // A torn last line stays as it is, but must not run into the next one.
    if (journal_->size() > 0 && journal_->size() != reader.intact_end() + 1) {
        journal_->append("\n");
    }
    // The process may have died between the journal and games.sgf.
    write_match_games(folder_, terms(), sgf_games_, folder_ / match_file::games);
    sgf_.emplace(folder_ / match_file::games);
}

void MatchFolder::add(const PlayedGame& game) {
    const std::string line = journal_line(game, schedule_, terms().plan);
    const std::string sgf = write_sgf(record_of(game, terms(), schedule_));
    const std::lock_guard lock(mutex_);
    journal_->append(line);
    sgf_->append(sgf);
    ++sgf_games_;
    in_order_ = in_order_ && game.number > last_number_;
    last_number_ = game.number;
}

void MatchFolder::finish(const MatchResults& results) {
    sync();
    sgf_.reset();
    if (!in_order_ || sgf_games_ != results.games()) {
        write_match_games(folder_, terms(), results.games(), folder_ / match_file::games);
    }
    write_file(folder_ / match_file::json, json_report(results));
    write_file(folder_ / match_file::csv, csv_report(results));
}

} // namespace cinque
