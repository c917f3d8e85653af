#include "plugins/perfect/checker/parts.hpp"

#include "core/system/append_file.hpp"
#include "core/system/file_lock.hpp"
#include "core/text/error.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <sstream>

namespace cinque::checker {
namespace {

// Returns the tallies that the journal has, by their games' moves. A torn last line is dropped.
std::map<std::string, Tally> open_journal(const Plan& plan) {
    const std::string format = "Cinque proof check 1 ";
    const std::string header = format + plan.fingerprint + '\n';
    std::string content =
        std::filesystem::exists(plan.journal) ? read_file(plan.journal, 16 * mebibyte) : header;
    if (!content.starts_with(format)) {
        throw Error(message("{0} is not a journal of this check.", to_utf8(plan.journal)));
    }
    content = content.starts_with(header) ? content.substr(0, content.rfind('\n') + 1) : header;
    write_file(plan.journal, content);

    std::map<std::string, Tally> done;
    std::istringstream lines(content.substr(header.size()));
    Tally tally;
    std::string game;
    while (std::getline(lines, game, ':') >> tally.positions >> tally.longest_game >> std::ws) {
        done[game] = tally;
    }
    return done;
}

} // namespace

Tally check_parts(const Strategy& strategy, const std::vector<std::vector<Spot>>& games,
                  const Plan& plan, std::ostream& progress) {
    const std::optional<FileLock> lock = FileLock::try_lock(Path(plan.journal).concat(".lock"));
    if (!lock) {
        throw Error(message("Another run is writing {0}.", to_utf8(plan.journal)));
    }
    const std::map<std::string, Tally> done = open_journal(plan);
    std::optional<AppendFile> journal(plan.journal);
    std::atomic<std::size_t> next = 0;
    std::mutex mutex; // For the journal, the progress and these two.
    Tally total;
    std::size_t finished = 0;

    const auto check_one = [&](Walk& walk, const std::vector<Spot>& game) {
        const auto earlier = done.find(to_text(game));
        const Tally tally = earlier == done.end() ? walk.check(game) : earlier->second;
        const std::scoped_lock guard(mutex);
        if (earlier == done.end()) {
            journal->append(to_text(game) + ": " + std::to_string(tally.positions) + ' ' +
                            std::to_string(tally.longest_game) + '\n');
        }
        total = {total.positions + tally.positions,
                 std::max(total.longest_game, tally.longest_game)};
        if (++finished % 100 == 0) {
            progress << finished << " of " << games.size() << " openings, " << total.positions
                     << " positions" << std::endl;
        }
    };
    const auto work = [&] {
        try {
            Walk walk(strategy);
            for (std::size_t index = next++; index < games.size(); index = next++) {
                check_one(walk, games[index]);
            }
        } catch (...) {
            next = games.size(); // The others stop too.
            throw;
        }
    };
    std::vector<std::future<void>> workers(plan.threads);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    journal.reset();
    std::filesystem::remove(plan.journal);
    return total;
}

} // namespace cinque::checker
