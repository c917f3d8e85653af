#include "core/study/explorer/explorer.hpp"

#include <algorithm>
#include <map>
#include <system_error>

namespace cinque {
namespace {

constexpr std::size_t games_between_reports = 2000;

using SharedCollection = std::shared_ptr<const GameCollection>;

// What has been read before, by its first file.
class KnownCollections {
public:
    explicit KnownCollections(const std::vector<SharedCollection>& collections) {
        for (const SharedCollection& collection : collections) {
            known_[collection->files.front().path.native()] = collection;
        }
    }

    // Null unless it is up to date.
    [[nodiscard]] SharedCollection find(const std::vector<ListedFile>& files,
                                        const ReadOptions& options) const {
        const auto found = known_.find(files.front().path.native());
        if (found == known_.end()) {
            return nullptr;
        }
        const GameCollection& known = *found->second;
        const bool is_same = known.files == files && known.options.charset == options.charset &&
                             known.options.size == options.size;
        return is_same ? found->second : nullptr;
    }

private:
    std::map<Path::string_type, SharedCollection> known_;
};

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
                   end_reading();
               }),
      reopening_(needs.executor, [this, show_notice = needs.show_notice](const Message& reason) {
          show_notice(reason);
          refresh();
      }) {}

void Explorer::change_places(const std::function<void(SearchPlaces&)>& edit) {
    places_.change(edit);
    start_reading();
}

void Explorer::set_open_file(std::optional<GameSource> file) {
    open_file_ = std::move(file);
    refresh();
}

void Explorer::refresh() {
    if (is_reading()) {
        reads_once_more_ = true;
    } else {
        start_reading();
    }
}

void Explorer::start_reading() {
    reads_once_more_ = false;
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
            end_reading();
        });
    changed_.emit();
}

void Explorer::end_reading() {
    if (reads_once_more_) {
        start_reading();
    } else {
        games_read_ = 0;
        changed_.emit();
    }
}

void Explorer::read_again() {
    contents_ = {};
    start_reading();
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
    const KnownCollections before(known.collections);
    std::size_t games = 0;
    const auto count_game = [&] {
        if (++games % games_between_reports == 0) {
            progress(games);
        }
    };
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
        append_messages(contents.problems, listing.problems);
        append_messages(notes, listing.notes);
        std::vector<SharedCollection> own;
        for (std::vector<ListedFile>& batch : in_batches(std::move(listing.files))) {
            SharedCollection collection = before.find(batch, place.options);
            if (!collection) {
                collection = std::make_shared<const GameCollection>(index_files(
                    std::move(batch), place.options, stop, count_game, place.leaves_out));
            }
            append_messages(contents.problems, collection->problems);
            append_messages(notes, collection->notes);
            own.push_back(std::move(collection));
        }
        // The open file's games are listed first, and then the history's.
        contents.collections.insert(contents.collections.begin(), own.begin(), own.end());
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
        [collection = contents_.collections.at(found.index), game = *found.game, position](
            const StopSignal& stop) { return reopen_game(*collection, game, position, stop); },
        std::move(done));
}

} // namespace cinque
