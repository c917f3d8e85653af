#include "core/arena/folder/match_folder.hpp"

#include "core/arena/folder/terms_file.hpp"
#include "core/arena/report/report.hpp"
#include "core/records/sgf/sgf.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace cinque {
namespace {

constexpr const char* terms_name = "match.json";
constexpr const char* journal_name = "journal.tsv";
constexpr const char* sgf_name = "games.sgf";
constexpr const char* json_name = "results.json";
constexpr const char* csv_name = "results.csv";
constexpr const char* forfeits_name = "forfeits.log";

bool folder_has(const Path& folder, const char* name) {
    std::error_code unreadable;
    return std::filesystem::exists(folder / name, unreadable);
}

void check_same_match(const Path& folder, const MatchTerms& terms) {
    const MatchTerms there = read_match_terms(folder);
    std::optional<Message> reason = difference(there, terms);
    if (!reason && there.plan.shard != terms.plan.shard) {
        reason = message("It is shard {0}, not {1}.", to_string(there.plan.shard),
                         to_string(terms.plan.shard));
    }
    if (reason) {
        throw Error(message("{0} holds a match with different settings. {1} Use the same "
                            "settings, or another folder.",
                            to_utf8(folder), *reason));
    }
}

FileLock claim_folder(const Path& folder, const MatchTerms& terms) {
    create_folder(folder);
    std::optional<FileLock> lock = FileLock::try_lock(folder / ".lock");
    if (!lock) {
        throw Error(message("{0} is in use by a running match.", to_utf8(folder)));
    }
    if (folder_has(folder, terms_name)) {
        check_same_match(folder, terms);
        return std::move(*lock);
    }
    for (const char* const name : {journal_name, sgf_name, json_name, csv_name, forfeits_name}) {
        if (folder_has(folder, name)) {
            throw Error(message("{0} has no {1}, but a {2} that a match would overwrite. Use "
                                "another folder.",
                                to_utf8(folder), terms_name, name));
        }
    }
    write_terms(folder / terms_name, terms);
    return std::move(*lock);
}

// Where the journal has the games that count, by number. One word each keeps a long match small.
class JournalIndex {
public:
    JournalIndex(JournalReader& reader, const MatchTerms& terms) {
        const Schedule schedule(terms);
        while (const std::optional<PlayedGame> game = reader.next()) {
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

// The games that count are always those with the lowest numbers.
void write_first_games(const Path& folder, const MatchTerms& terms, std::int64_t count,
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

} // namespace

Path forfeit_log_of(const Path& folder) {
    return folder / forfeits_name;
}

MatchTerms read_match_terms(const Path& folder) {
    if (!folder_has(folder, terms_name)) {
        throw Error(
            message("{0} is not a match's folder: it has no {1}.", to_utf8(folder), terms_name));
    }
    return read_terms(folder / terms_name);
}

JournalReader read_match_games(const Path& folder, const MatchTerms& terms) {
    return {folder / journal_name, terms.plan.size};
}

MatchResults read_match_results(const Path& folder, Scoreboard::Listener listener) {
    const MatchTerms terms = read_match_terms(folder);
    Scoreboard scoreboard(terms, std::move(listener));
    JournalReader reader = read_match_games(folder, terms);
    while (const std::optional<PlayedGame> game = reader.next()) {
        scoreboard.add(*game);
    }
    return scoreboard.results();
}

Message journal_damage(const Path& folder) {
    JournalReader reader = read_match_games(folder, read_match_terms(folder));
    while (reader.next()) {
    }
    if (reader.damaged_lines() == 0) {
        return {};
    }
    return plural_message("{0} line of {1} is torn or damaged, and does not count.",
                          "{0} lines of {1} are torn or damaged, and do not count.",
                          reader.damaged_lines(), to_utf8(folder / journal_name));
}

void export_match_games(const Path& folder, const Path& file) {
    const MatchResults results = read_match_results(folder);
    write_first_games(folder, results.terms, results.games(), file);
}

MatchFolder::MatchFolder(Path folder, MatchTerms terms, Scoreboard& scoreboard)
    : folder_(std::move(folder)), terms_(std::move(terms)), schedule_(terms_),
      lock_(claim_folder(folder_, terms_)), journal_(folder_ / journal_name) {
    JournalReader reader = read_match_games(folder_, terms_);
    while (const std::optional<PlayedGame> game = reader.next()) {
        if (scoreboard.add(*game)) {
            ++sgf_games_;
            last_number_ = std::max(last_number_, game->number);
        }
    }
    // A torn last line stays as it is, but must not run into the next one.
    if (journal_.size() > 0 && journal_.size() != reader.intact_end() + 1) {
        journal_.append("\n");
    }
    // The process may have died between the journal and games.sgf.
    write_first_games(folder_, terms_, sgf_games_, folder_ / sgf_name);
    sgf_.emplace(folder_ / sgf_name);
}

void MatchFolder::add(const PlayedGame& game) {
    const std::string line = journal_line(game);
    const std::string sgf = write_sgf(record_of(game, terms_, schedule_));
    const std::lock_guard lock(mutex_);
    journal_.append(line);
    sgf_->append(sgf);
    ++sgf_games_;
    in_order_ = in_order_ && game.number > last_number_;
    last_number_ = game.number;
}

void MatchFolder::finish(const MatchResults& results) {
    sync();
    sgf_.reset();
    if (!in_order_ || sgf_games_ != results.games()) {
        write_first_games(folder_, terms_, results.games(), folder_ / sgf_name);
    }
    write_file(folder_ / json_name, json_report(results));
    write_file(folder_ / csv_name, csv_report(results));
}

} // namespace cinque
