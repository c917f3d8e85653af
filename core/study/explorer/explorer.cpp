#include "core/study/explorer/explorer.hpp"

#include <algorithm>
#include <system_error>

namespace cinque {
namespace {

bool is_up_to_date(const GameCollection& collection, const std::vector<ListedFile>& files,
                   const ReadOptions& options) {
    return collection.files == files && collection.options.charset == options.charset &&
           collection.options.size == options.size;
}

void append_messages(std::vector<Message>& all, const std::vector<Message>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

} // namespace

Explorer::Explorer(const ExplorerNeeds& needs)
    : history_folder_(needs.history_folder), is_put_aside_(needs.is_put_aside),
      places_(needs.config_folder, needs.saves, needs.show_notice),
      reading_(needs.executor,
               [this](const Message& reason) {
                   contents_.problems = {reason};
                   games_read_ = 0;
                   changed_.emit();
               }),
      reopening_(needs.executor, [this, show_notice = needs.show_notice](const Message& reason) {
          show_notice(reason);
          refresh();
      }) {}

void Explorer::change_places(const std::function<void(SearchPlaces&)>& edit) {
    places_.change(edit);
    refresh();
}

void Explorer::set_open_file(std::optional<GameSource> file) {
    open_file_ = std::move(file);
    refresh();
}

void Explorer::refresh() {
    games_read_ = 0;
    reading_.run(
        [this, places = places_to_read(), known = contents_](const StopSignal& stop,
                                                             const Post& post) {
            return read_places(places, known, stop, [&](std::size_t games) {
                post([this, games] {
                    games_read_ = games;
                    changed_.emit();
                });
            });
        },
        [this](Contents contents) {
            contents_ = std::move(contents);
            games_read_ = 0;
            changed_.emit();
        });
    changed_.emit();
}

void Explorer::read_again() {
    contents_ = {};
    refresh();
}

// A file belongs to the first place that has it. So the places that seldom change come first, and
// opening one of a large folder's files does not have the rest read again.
std::vector<Explorer::Place> Explorer::places_to_read() const {
    std::vector<Place> chosen;
    for (const Path& added : places().added) {
        chosen.push_back({added});
    }
    if (places().history) {
        chosen.push_back(
            {.path = history_folder_, .is_history = true, .leaves_out = is_put_aside_});
    }
    if (places().open_file && open_file_) {
        chosen.push_back({open_file_->file, open_file_->options});
    }
    return chosen;
}

Explorer::Contents Explorer::read_places(const std::vector<Place>& places, const Contents& known,
                                         const StopSignal& stop,
                                         const std::function<void(std::size_t)>& progress) {
    Contents contents;
    std::vector<Message> notes;
    std::size_t games_before = 0;
    GameLister lister;
    for (const Place& place : places) {
        if (std::error_code error;
            place.is_history && !std::filesystem::exists(place.path, error) && !error) {
            continue; // No game has been played yet.
        }
        GameListing listing = lister.list(place.path, stop);
        if (place.is_history) {
            std::ranges::reverse(listing.files); // The newest first.
            listing.notes.clear();               // The history reports its damaged files itself.
        }
        const auto same = std::ranges::find_if(known.collections, [&](const auto& collection) {
            return is_up_to_date(*collection, listing.files, place.options);
        });
        const auto collection =
            same != known.collections.end()
                ? *same
                : std::make_shared<const GameCollection>(index_files(
                      std::move(listing.files), place.options, stop,
                      [&](std::size_t games) { progress(games_before + games); },
                      place.leaves_out));
        games_before += collection->index.games().size();
        append_messages(contents.problems, listing.problems);
        append_messages(contents.problems, collection->problems);
        append_messages(notes, listing.notes);
        append_messages(notes, collection->notes);
        // The open file's games are listed first, and then the history's.
        contents.collections.insert(contents.collections.begin(), collection);
    }
    append_messages(contents.problems, notes);
    return contents;
}

std::size_t Explorer::game_count() const {
    std::size_t count = 0;
    for (const auto& collection : contents_.collections) {
        count += collection->index.games().size();
    }
    return count;
}

Exploration Explorer::look_up(const Position& position) const {
    std::vector<const PositionIndex*> indexes;
    indexes.reserve(contents_.collections.size());
    for (const auto& collection : contents_.collections) {
        indexes.push_back(&collection->index);
    }
    return explore(indexes, position);
}

const Path& Explorer::file_of(const ExploredGame& found) const {
    return contents_.collections.at(found.index)->files.at(found.game->file).path;
}

bool Explorer::is_from_history(const ExploredGame& found) const {
    return file_of(found).parent_path() == history_folder_;
}

void Explorer::reopen(const ExploredGame& found, const Position& position,
                      std::function<void(ReopenedGame)> done) {
    reopening_.run(
        [collection = contents_.collections.at(found.index), game = *found.game,
         position](const StopSignal&) { return reopen_game(*collection, game, position); },
        std::move(done));
}

} // namespace cinque
