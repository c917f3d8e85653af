#include "core/arena/entries.hpp"

#include "core/players/ask.hpp"
#include "core/players/loading/engine_choice.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque {
namespace {

// Throws an Error with the reason why it does not.
void check_that_it_starts(const PlayerChoice& player, const MatchSetup& setup,
                          const StopSignal* stop) {
    const MatchPlan& plan = setup.plan;
    std::optional<Fault> fault = check_support(player.info, plan.size, plan.rule);
    if (!fault) {
        fault = make_player(player, setup.player_settings)
                    ->prepare({Position(plan.size, plan.rule), plan.limits}, {stop});
    }
    if (fault) {
        throw Error(fault->reason);
    }
}

Message with_line(const Message& text, const Message& line) {
    return text.empty() ? line : message("{0}\n{1}", text, line);
}

std::vector<Path> files_below(const Path& folder) {
    constexpr int deepest = 3;
    using Walk = std::filesystem::recursive_directory_iterator;
    std::vector<Path> files;
    std::error_code error;
    for (Walk entry(folder, std::filesystem::directory_options::skip_permission_denied, error);
         !error && entry != Walk(); entry.increment(error)) {
        const bool is_hidden = to_utf8(entry->path().filename()).starts_with('.');
        if (is_hidden || entry.depth() == deepest) {
            entry.disable_recursion_pending();
        }
        if (std::error_code unreadable; !is_hidden && entry->is_regular_file(unreadable)) {
            files.push_back(entry->path());
        }
    }
    if (error) {
        throw Error(message("Cannot read {0}: {1}.", to_utf8(folder), error.message()));
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace

void enter_all(MatchSetup& setup, std::span<const std::string> entries,
               const PlayerResolver& resolve) {
    Message reasons;
    bool is_mistyped = false;
    for (const std::string& entry : entries) {
        try {
            setup.players.push_back(resolve(entry));
        } catch (const Error& error) {
            reasons = with_line(reasons, error.reason());
            is_mistyped = is_mistyped || dynamic_cast<const UsageError*>(&error) != nullptr;
        }
    }
    if (reasons.empty()) {
        return;
    }
    if (setup.players.size() >= 2) {
        reasons = with_line(reasons, message("With --skip-broken, the others play on their own."));
    }
    if (is_mistyped) {
        throw UsageError(reasons);
    }
    throw Error(reasons);
}

void enter_those_that_start(MatchSetup& setup, std::span<const std::string> entries,
                            const PlayerResolver& resolve, const StopSignal* stop) {
    check_time_odds(setup.time_odds, entries.size());
    Message reasons;
    bool lacks_first = false;
    for (const std::string& entry : entries) {
        try {
            PlayerChoice player = resolve(entry);
            check_that_it_starts(player, setup, stop);
            setup.players.push_back(std::move(player));
        } catch (const Error& error) {
            setup.left_out.push_back({entry, error.reason()});
            reasons = with_line(reasons, error.reason());
            lacks_first = lacks_first || setup.players.empty();
            if (!setup.time_odds.empty()) {
                setup.time_odds.erase(setup.time_odds.begin() + std::ssize(setup.players));
            }
        }
    }
    if (!reasons.empty() && (setup.players.size() < 2 || (setup.plan.gauntlet && lacks_first))) {
        throw Error(reasons);
    }
}

std::vector<std::string> entries_in_folder(const Path& folder, const Inspector& inspector) {
    std::vector<std::string> entries;
    for (const Path& file : files_below(folder)) {
        if (inspector.is_stopped()) {
            break;
        }
        if (is_named_as_plugin(file) || is_python_main_file(file)) {
            try {
                const std::vector<PlayerChoice> players = players_in_plugin(file, inspector);
                for (const PlayerChoice& player : players) {
                    entries.push_back(players.size() == 1 ? to_utf8(file) : player.address);
                }
            } catch (const Error&) {
                entries.push_back(to_utf8(file)); // Entering it gives the reason.
            }
        } else if (to_lower(to_utf8(file.filename())).starts_with("pbrain-") &&
                   (is_recognisable_engine(file) || is_named_as_python(file))) {
            entries.push_back(to_utf8(file));
        }
    }
    return entries;
}

} // namespace cinque
