#include "core/arena/folder/merge.hpp"

#include "core/arena/folder/match_folder.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <map>
#include <utility>

namespace cinque {
namespace {

std::vector<MatchTerms> terms_of_one_match(std::span<const Path> folders) {
    if (folders.empty()) {
        throw UsageError(message("There are no folders to merge."));
    }
    std::vector<MatchTerms> all;
    for (const Path& folder : folders) {
        const MatchTerms& terms = all.emplace_back(read_match_terms(folder));
        std::optional<Message> reason = difference(terms, all.front());
        if (!reason && terms.plan.shard.count != all.front().plan.shard.count) {
            reason = message("It is one of {0} shards, not of {1}.", terms.plan.shard.count,
                             all.front().plan.shard.count);
        }
        if (reason) {
            throw Error(message("{0} is from a different match than {1}. {2}", to_utf8(folder),
                                to_utf8(folders.front()), *reason));
        }
    }
    return all;
}

// The shards take turns, a stretch of the schedule at a time, so that an SPRT, which counts in
// order, never has to hold a whole shard. Only one file is open at once.
void read_in_turns(std::span<const Path> folders, const std::vector<MatchTerms>& terms,
                   ResultCounter& counter, std::optional<MatchFolder>& merged) {
    constexpr std::int64_t stretch = 4096;
    std::map<std::size_t, std::uint64_t> offsets; // Of the folders that have more games.
    for (std::size_t index = 0; index < folders.size(); ++index) {
        offsets[index] = 0;
    }
    for (std::int64_t last = stretch; !offsets.empty() && !counter.is_complete(); last += stretch) {
        for (auto place = offsets.begin(); place != offsets.end();) {
            JournalReader reader = read_match_games(folders[place->first], terms[place->first]);
            reader.seek(place->second);
            std::optional<PlayedGame> game;
            while ((game = reader.next()) && game->number <= last) {
                if (counter.add(*game) && merged) {
                    merged->add(*game);
                }
            }
            place->second = reader.offset();
            place = game ? std::next(place) : offsets.erase(place);
        }
    }
}

} // namespace

std::vector<Message> check_shards(std::span<const Path> folders) {
    const std::vector<MatchTerms> all = terms_of_one_match(folders);
    if (all.front().plan.sprt && merge_shards(folders, std::nullopt).is_decided()) {
        return {};
    }
    std::vector<Message> faults;
    std::map<int, Path> seen;
    for (std::size_t index = 0; index < folders.size(); ++index) {
        const Path& folder = folders[index];
        const Shard shard = all[index].plan.shard;
        if (const auto [first, is_new] = seen.emplace(shard.index, folder); !is_new) {
            faults.push_back(message("Shard {0} is repeated: it is in {1} and in {2}.",
                                     to_string(shard), to_utf8(first->second), to_utf8(folder)));
        }
        if (const MatchResults results = read_match_results(folder); !results.is_complete()) {
            faults.push_back(message("Shard {0} is unfinished: {1} has {2} of its {3} games.",
                                     to_string(shard), to_utf8(folder), results.games(),
                                     results.scheduled));
            if (Message damage = journal_damage(folder); !damage.empty()) {
                faults.push_back(std::move(damage));
            }
        }
    }
    std::vector<std::string> missing;
    for (Shard shard{1, all.front().plan.shard.count}; shard.index <= shard.count; ++shard.index) {
        if (!seen.contains(shard.index)) {
            missing.push_back(to_string(shard));
        }
    }
    if (!missing.empty()) {
        faults.push_back(plural_message("Shard {1} is missing.", "Shards {1} are missing.",
                                        missing.size(), join(missing, ", ")));
    }
    return faults;
}

MatchResults merge_shards(std::span<const Path> folders, const std::optional<Path>& out,
                          ResultCounter::Listener listener) {
    const std::vector<MatchTerms> all = terms_of_one_match(folders);
    MatchTerms whole = all.front();
    whole.plan.shard = {};
    std::optional<MatchFolder> merged;
    if (out) {
        merged.emplace(*out, whole);
        if (const std::optional<Message> reason = difference(merged->terms(), whole)) {
            throw Error(message("{0} is from a different match than {1}. {2}", to_utf8(*out),
                                to_utf8(folders.front()), *reason));
        }
        whole = merged->terms();
    }
    ResultCounter counter(whole, std::move(listener));
    if (merged) {
        merged->load(counter);
    }
    read_in_turns(folders, all, counter, merged);
    MatchResults results = counter.results();
    if (merged) {
        merged->finish(results);
    }
    return results;
}

} // namespace cinque
