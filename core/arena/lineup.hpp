// A match's players, as they were at its start.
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

class Lineup {
public:
    // Throws an Error if a player cannot play the match's board.
    explicit Lineup(const MatchSetup& setup);

    [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
    [[nodiscard]] std::unique_ptr<Player> make(std::size_t entrant, Log log) const;

    // Players' own files are pinned, but not an engine's script. Throws an
    // Error if one has changed, since a restart would bring another build into the match.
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
class Bench {
public:
    static constexpr std::size_t most_kept = 4;

    explicit Bench(const Lineup& lineup) : lineup_(lineup), places_(lineup.entrants().size()) {}

    Player& seat(std::size_t entrant);
    // What it logged since it was last seated.
    [[nodiscard]] std::string log(std::size_t entrant) const { return places_[entrant].log.text(); }

private:
    struct Place {
        LogBuffer log{std::size_t{8} * 1024};
        std::unique_ptr<Player> player;
    };

    const Lineup& lineup_;
    std::vector<Place> places_;
    std::vector<std::size_t> recent_; // The entrants that are kept, the last seated last.
};

} // namespace cinque
