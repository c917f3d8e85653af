#include "core/session/history.hpp"

#include "core/records/sgf/sgf.hpp"
#include "core/session/own_file.hpp"
#include "core/session/stored_game.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <map>

namespace cinque {
namespace {

namespace chrono = std::chrono;

Path entry_file(const Path& folder, const std::string& id) {
    return folder / to_path(id + ".sgf").filename();
}

HistoryEntry entry_from(std::string id, StoredGame game) {
    const std::string& person = game.fields["person"];
    const chrono::seconds added(parse_integer<std::int64_t>(game.fields["added"]).value_or(0));
    HistoryEntry entry{.id = std::move(id),
                       .record = std::move(game.record),
                       .added = chrono::sys_seconds(added),
                       .person = side_from_word(person),
                       .kept = is_put_aside(game.fields),
                       .file = file_in(game.fields)};
    // Release 1.0.0 put games aside without the person's side, but named only their computer.
    if (const Header& header = entry.record.header;
        person.empty() && header.black.empty() != header.white.empty()) {
        entry.person = header.black.empty() ? Stone::black : Stone::white;
    }
    return entry;
}

} // namespace

HistoryEntry new_history_entry(const std::string& game_id, Record record, Stone person, bool kept) {
    const auto now = chrono::floor<chrono::microseconds>(chrono::system_clock::now());
    const chrono::sys_seconds second = chrono::floor<chrono::seconds>(now);
    // An id starts with the time in UTC, so that ids sort by age.
    return {.id = fmt::format("{:%Y%m%d-%H%M%S}-{:06}-{}",
                              fmt::gmtime(chrono::system_clock::to_time_t(second)),
                              (now - second).count(), game_id),
            .record = std::move(record),
            .added = second,
            .person = person,
            .kept = kept};
}

void History::add(const HistoryEntry& entry) const {
    Fields fields{{"added", std::to_string(entry.added.time_since_epoch().count())},
                  {"person", side_word(entry.person)},
                  {"kept", entry.kept ? "1" : "0"}};
    if (entry.file) {
        fields.merge(file_fields(*entry.file));
    }
    store_game(entry_file(folder_, entry.id), {entry.record, std::move(fields)});
    const std::string game_id = entry.id.substr(entry.id.rfind('-'));
    for (const Path& file : stored_game_files(folder_)) {
        const std::string id = to_utf8(file.stem());
        std::vector<Message> ignored;
        const auto other =
            id != entry.id && id.ends_with(game_id) ? load_game(file, ignored) : std::nullopt;
        if (other && write_sgf(other->record) == write_sgf(entry.record)) {
            remove(id);
        }
    }
}

void History::remove(const std::string& id) const {
    const Path file = entry_file(folder_, id);
    if (std::vector<Message> notices; !load_game(file, notices) && !notices.empty()) {
        throw Error(notices.front());
    }
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) {
        throw Error(message("Cannot delete {0}: {1}.", to_utf8(file), error.message()));
    }
}

HistoryListing History::list() const {
    std::vector<Path> files = stored_game_files(folder_);
    std::ranges::sort(files, std::greater());
    HistoryListing listing;
    for (const Path& file : files) {
        if (std::optional<StoredGame> game = load_game(file, listing.notices)) {
            listing.entries.push_back(entry_from(to_utf8(file.stem()), std::move(*game)));
        }
    }
    return listing;
}

std::vector<Tally> tally_opponents(std::span<const HistoryEntry> entries) {
    std::map<std::string, Tally> by_name;
    for (const HistoryEntry& entry : entries) {
        const Result result = entry.record.outcome().result;
        if (entry.kept || entry.person == Stone::none || result == Result::unfinished) {
            continue;
        }
        const std::string& name = entry.record.header.name_of(opponent(entry.person));
        Tally& tally = by_name.try_emplace(name, Tally{name}).first->second;
        ++(result == Result::draw           ? tally.draws
           : winner(result) == entry.person ? tally.wins
                                            : tally.losses);
    }
    std::vector<Tally> tallies;
    tallies.reserve(by_name.size());
    for (auto& [name, tally] : by_name) {
        tallies.push_back(std::move(tally));
    }
    return tallies;
}

} // namespace cinque
