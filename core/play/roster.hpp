// The players that a window offers. The shipped ones are there at once; the others take a child
// process each to inspect, so they follow in the background.
#pragma once

#include "core/play/executor.hpp"
#include "core/play/seat.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/log_buffer.hpp"
#include "core/players/make_player.hpp"

#include <functional>
#include <string>

namespace cinque {

class Roster {
public:
    explicit Roster(PlayerSettings settings);

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    // What every player that factory() made has logged.
    [[nodiscard]] const LogBuffer& log() const { return log_; }

    // Throws an Error for a PLAYER that cannot be had.
    PlayerChoice resolve(const std::string& spec);
    [[nodiscard]] PlayerFactory factory() const;

    // The roster must outlive the executor's tasks.
    void complete(Executor& executor, std::function<void()> done);
    void replace(Catalogue catalogue);

private:
    PlayerSettings settings_;
    LogBuffer log_;
    Catalogue catalogue_;
    bool is_complete_ = false;
};

} // namespace cinque
