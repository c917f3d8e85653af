// A match's players with their files as they were at its start, and each job's running ones.
#pragma once

#include "core/arena/setup.hpp"
#include "core/arena/terms.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/make_player.hpp"
#include "core/players/player_file.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace cinque {

class PinnedPlayers {
public:
    // Throws an Error if a player cannot play the match's board.
    explicit PinnedPlayers(const MatchSetup& setup);

    [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
    [[nodiscard]] const PlayerChoice& choice(std::size_t entrant) const {
        return players_[entrant];
    }
    // For when the folder has other names for them.
    void rename(const std::vector<std::string>& names);
    [[nodiscard]] std::unique_ptr<Player> make(std::size_t entrant, Log log) const;

    // An engine's script cannot be pinned. Throws an Error if one has changed, since a restart
    // would bring another build into the match.
    void check_scripts() const;

private:
    std::string hash_and_watch(const PlayerChoice& player);

    std::vector<PlayerChoice> players_;
    std::vector<Entrant> entrants_;
    std::vector<std::pair<Path, FileStamp>> scripts_;
    PlayerSettings settings_;
};

// One job's players. Each is made when it is first needed, and then serves game after game.
// Only the last few are kept, since each may be a process with large tables.
class PlayerCache {
public:
    static constexpr std::size_t most_kept = 4;

    explicit PlayerCache(const PinnedPlayers& players)
        : players_(players), slots_(players.entrants().size()) {}

    // For one game. It lasts until `most_kept` others have been fetched.
    Player& fetch(std::size_t entrant);
    // What it logged since it was last fetched.
    [[nodiscard]] std::string log(std::size_t entrant) const { return slots_[entrant].log.text(); }

private:
    struct Slot {
        LogBuffer log{std::size_t{8} * 1024};
        std::unique_ptr<Player> player;
    };

    const PinnedPlayers& players_;
    std::vector<Slot> slots_;
    std::vector<std::size_t> recent_; // The entrants that are kept, the newest last.
};

} // namespace cinque
