#include "core/records/history.hpp"

#include "core/records/sgf/sgf.hpp"
#include "core/records/stored_game.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

namespace cinque {
namespace {

namespace chrono = std::chrono;

Path entry_file(const Path& folder, const std::string& id) {
    return folder / to_path(id + ".sgf").filename();
}

// An id starts with the time in UTC, so that ids sort by age.
std::string store_entry(const Path& folder, const Record& record, Fields fields,
                        std::string_view suffix) {
    const auto now = chrono::floor<chrono::microseconds>(chrono::system_clock::now());
    const auto midnight = chrono::floor<chrono::days>(now);
    const chrono::year_month_day day(midnight);
    const chrono::hh_mm_ss time(now - midnight);
    std::string id = fmt::format(
        "{:04}{:02}{:02}-{:02}{:02}{:02}-{:06}-{}", static_cast<int>(day.year()),
        static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()), time.hours().count(),
        time.minutes().count(), time.seconds().count(), time.subseconds().count(), suffix);
    fields["added"] =
        std::to_string(chrono::floor<chrono::seconds>(now).time_since_epoch().count());
    store_game(entry_file(folder, id), {record, std::move(fields)});
    return id;
}

} // namespace

std::string History::add(const Record& finished, Stone person) {
    const char* side = person == Stone::black ? "black" : person == Stone::white ? "white" : "both";
    return store_entry(folder_, finished, {{"person", side}},
                       fmt::format("{:08x}", std::random_device()()));
}

std::string History::keep(const Record& unfinished) {
    const std::string text = write_sgf(unfinished);
    boost::crc_32_type checksum;
    checksum.process_bytes(text.data(), text.size());
    const std::string suffix = fmt::format("kept-{:08x}", checksum.checksum());
    std::vector<Message> notices;
    for (const Path& file : stored_game_files(folder_)) {
        if (std::string id = to_utf8(file.stem()); id.ends_with(suffix)) {
            if (const auto same = load_game(file, notices);
                same && write_sgf(same->record) == text) {
                return id;
            }
        }
    }
    return store_entry(folder_, unfinished, {}, suffix);
}

void History::remove(const std::string& id) {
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
            const std::string& person = game->fields["person"];
            const chrono::seconds added(
                parse_integer<std::int64_t>(game->fields["added"]).value_or(0));
            listing.entries.push_back({.id = to_utf8(file.stem()),
                                       .record = std::move(game->record),
                                       .added = chrono::sys_seconds(added),
                                       .person = person == "black"   ? Stone::black
                                                 : person == "white" ? Stone::white
                                                                     : Stone::none,
                                       .kept = person.empty()});
        }
    }
    return listing;
}

std::vector<Tally> tally_opponents(std::span<const HistoryEntry> entries) {
    std::map<std::string, Tally> by_name;
    for (const HistoryEntry& entry : entries) {
        const Result result = entry.record.outcome().result;
        if (entry.person == Stone::none || result == Result::unfinished) {
            continue;
        }
        const Header& header = entry.record.header;
        const std::string& name = entry.person == Stone::black ? header.white : header.black;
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
