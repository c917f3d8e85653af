// "What was played here?" for the window. It reads the user's places in the background, and after
// that only what has changed. Used on one thread.
#pragma once

#include "core/study/explorer/game_collection.hpp"
#include "core/study/explorer/reopen_game.hpp"
#include "core/study/explorer/search_places.hpp"
#include "core/tasks/background_task.hpp"
#include "core/tasks/signal.hpp"

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cinque {

struct ExplorerNeeds {
    Executor& executor;
    SaveQueue& saves;
    Path config_folder;
    Path history_folder;
    std::function<void(const Message&)> show_notice;
    // Of the history. Lines that the user has merely tried out end up there too.
    RecordFilter is_put_aside{};
};

class Explorer {
public:
    // Reads no game until refresh() is called.
    explicit Explorer(const ExplorerNeeds& needs);

    // Called as the reading starts, goes on and ends. The games of an earlier Exploration may be
    // gone by then, so the listener must look up again.
    [[nodiscard]] Subscription listen(std::function<void()> listener) {
        return changed_.listen(std::move(listener));
    }

    [[nodiscard]] const SearchPlaces& places() const { return places_.get(); }
    [[nodiscard]] const std::optional<GameSource>& open_file() const { return open_file_; }
    // Each of these three has the places read. Until that ends, the games are those from before.
    // The last two let a reading that is under way end first.
    void change_places(const std::function<void(SearchPlaces&)>& edit);
    void set_open_file(std::optional<GameSource> file);
    void refresh();
    // Forgets every game first: a file that could not be read may now be, and look no different.
    void read_again();

    [[nodiscard]] bool is_reading() const { return reading_.is_running(); }
    // How far the reading has come. It stays 0 where there is little to read.
    [[nodiscard]] std::size_t games_read() const { return games_read_; }
    [[nodiscard]] std::size_t game_count() const;
    // What could not be read, and then what was left out or is in doubt.
    [[nodiscard]] const std::vector<Message>& problems() const { return contents_.problems; }

    [[nodiscard]] Exploration look_up(const Position& position) const;
    [[nodiscard]] const Path& file_of(const ExploredGame& found) const;
    [[nodiscard]] bool is_from_history(const ExploredGame& found) const;

    // Reads the game in the background. If that fails, the user is told and `done` is not called.
    void reopen(const ExploredGame& found, const Position& position,
                std::function<void(ReopenedGame)> done);
    [[nodiscard]] bool is_reopening() const { return reopening_.is_running(); }
    void cancel_reopening() { reopening_.cancel(); }

private:
    struct Place {
        Path path;
        ReadOptions options{};
        bool is_history = false;
        RecordFilter leaves_out{};
    };

    struct Contents {
        std::vector<std::shared_ptr<const GameCollection>> collections;
        std::vector<Message> problems;
    };

    void start_reading();
    void end_reading();
    [[nodiscard]] std::vector<Place> places_to_read() const;
    static Contents read_places(const std::vector<Place>& places, const Contents& known,
                                const StopSignal& stop,
                                const std::function<void(std::size_t)>& progress);

    Path history_folder_;
    RecordFilter is_put_aside_;
    SearchPlacesFile places_;
    std::optional<GameSource> open_file_;
    Contents contents_;
    std::size_t games_read_ = 0;
    bool reads_once_more_ = false;
    Signal<> changed_;
    BackgroundTask reading_;
    BackgroundTask reopening_;
};

} // namespace cinque
