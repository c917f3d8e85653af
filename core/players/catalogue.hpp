// The players that this computer offers, and the PLAYER texts that name them.
#pragma once

#include "core/players/player_choice.hpp"
#include "core/text/message.hpp"

#include <string_view>
#include <vector>

namespace cinque {

class Catalogue {
public:
    // Looks in each of plugin_folders(). A file that fails to load becomes a problem.
    static Catalogue scan();

    // Each with its default options; the shipped ones first.
    [[nodiscard]] const std::vector<PlayerChoice>& players() const { return players_; }
    [[nodiscard]] const std::vector<Message>& problems() const { return problems_; }

    // Reads a PLAYER: "hard", "my/ai.so#fast" or "hard,name=Ada". Throws a UsageError for a wrong
    // name or option, and an Error for a file that fails to load.
    [[nodiscard]] PlayerChoice resolve(std::string_view spec) const;

private:
    [[nodiscard]] PlayerChoice find(std::string_view name) const;

    std::vector<PlayerChoice> players_;
    std::vector<Message> problems_;
};

// Where plugins are looked for, in order. Never the working directory.
std::vector<Path> plugin_folders();

} // namespace cinque
