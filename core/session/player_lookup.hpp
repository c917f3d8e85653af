// Finds players for a window, and never makes it wait. The shipped ones are there at once; any
// other takes a child process to inspect, which may hang, so it follows in the background.
#pragma once

#include "core/play/seat.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/make_player.hpp"
#include "core/tasks/background_task.hpp"
#include "core/tasks/signal.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace cinque {

class PlayerLookup {
public:
    // Starts looking for the user's own players.
    PlayerLookup(Executor& executor, PlayerSettings settings);

    // Called when the catalogue has grown, or resolve() has an answer that it lacked.
    [[nodiscard]] Subscription listen(std::function<void()> listener) {
        return found_.listen(std::move(listener));
    }

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    // What every player that factory() made has logged.
    [[nodiscard]] const LogBuffer& log() const { return log_; }

    // As a PlayerResolver does.
    std::optional<PlayerChoice> resolve(const std::string& spec);
    [[nodiscard]] PlayerResolver resolver() {
        return [this](const std::string& spec) { return resolve(spec); };
    }
    [[nodiscard]] PlayerFactory factory() const;

    void replace(Catalogue catalogue);
    // Makes resolve() look again for the players that the catalogue does not list.
    void forget() { unlisted_.clear(); }

private:
    struct UnlistedPlayer {
        UnlistedPlayer(PlayerLookup& owner, const std::string& spec);

        std::optional<PlayerChoice> player;
        std::optional<Message> failure;
        BackgroundTask inspecting;
    };

    Executor& executor_;
    PlayerSettings settings_;
    LogBuffer log_;
    Catalogue catalogue_;
    std::map<std::string, UnlistedPlayer> unlisted_; // Kept, so that a new game inspects nothing.
    Signal<> found_;
    BackgroundTask scanning_;
};

} // namespace cinque
