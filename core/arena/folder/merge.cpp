#include "core/arena/folder/merge.hpp"

#include "core/arena/folder/match_folder.hpp"
#include "core/arena/folder/terms_file.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <map>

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

} // namespace

std::vector<Message> check_shards(std::span<const Path> folders) {
    const std::vector<MatchTerms> all = terms_of_one_match(folders);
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

MatchResults merge_shards(std::span<const Path> folders, const std::optional<Path>& out) {
    MatchTerms whole = terms_of_one_match(folders).front();
    whole.plan.shard = {};
    Scoreboard scoreboard(whole);
    std::optional<MatchFolder> merged;
    if (out) {
        merged.emplace(*out, whole, scoreboard);
    }
    for (const Path& folder : folders) {
        JournalReader reader = read_match_games(folder, whole);
        while (const std::optional<PlayedGame> game = reader.next()) {
            if (scoreboard.add(*game) && merged) {
                merged->add(*game);
            }
        }
    }
    MatchResults results = scoreboard.results();
    if (merged) {
        merged->finish(results);
    }
    return results;
}

} // namespace cinque
