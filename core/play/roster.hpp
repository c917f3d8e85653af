// The players that a window offers. The shipped ones are there at once; the others take a child
// process each to inspect, so they follow in the background.
#pragma once

#include "core/play/errand.hpp"
#include "core/play/seating.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/make_player.hpp"

#include <functional>
#include <map>
#include <string>

namespace cinque {

class Roster {
public:
    Roster(Executor& executor, PlayerSettings settings);

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    // What every player that factory() made has logged.
    [[nodiscard]] const LogBuffer& log() const { return log_; }

    // Throws an Error for a PLAYER that cannot be had.
    PlayerChoice resolve(const std::string& spec);
    [[nodiscard]] PlayerResolver resolver() {
        return [this](const std::string& spec) { return resolve(spec); };
    }
    [[nodiscard]] PlayerFactory factory() const;

    void complete(std::function<void()> done);
    void replace(Catalogue catalogue);
    // Makes resolve() look again for the players that the catalogue does not list.
    void forget();

private:
    PlayerSettings settings_;
    LogBuffer log_;
    Catalogue catalogue_;
    // So that a new game starts no inspection.
    std::map<std::string, PlayerChoice> resolved_;
    std::map<std::string, Message> missing_;
    Errand scanning_;
};

} // namespace cinque
