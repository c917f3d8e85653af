// The players that this computer offers, and the PLAYER texts that name them.
#pragma once

#include "core/players/loading/plugin_choices.hpp"
#include "core/players/player_choice.hpp"
#include "core/players/saved_players.hpp"
#include "core/text/message.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace cinque {

// A plugin or an engine that offers no player.
struct BrokenPlayer {
    std::string address;
    Message reason;
    std::optional<AddedPlayer> added; // If the user added it.
};

// A snapshot, and a plain value: any thread may make one.
class Catalogue {
public:
    // The shipped players alone. Quick, because it starts no process.
    static Catalogue shipped(const Inspector& inspector = {});

    // Also the other plugins of plugin_folders(), each inspected in a child, and what the user has
    // added. A file that fails to load becomes a problem.
    static Catalogue scan(const Inspector& inspector = {});

    // Each with the options that the user saved; the shipped ones first.
    [[nodiscard]] const std::vector<PlayerChoice>& players() const { return players_; }
    [[nodiscard]] const std::vector<BrokenPlayer>& broken() const { return broken_; }
    // Why each of broken() is so, and what is wrong with the user's saved choices.
    [[nodiscard]] const std::vector<Message>& problems() const { return problems_; }

    // That one of problems() which is about the file of the user's players.
    [[nodiscard]] const std::optional<Message>& file_problem() const { return saved_.problem; }

    // The entry through which the user added one of players(), if they did.
    [[nodiscard]] std::optional<AddedPlayer> added_as(const PlayerChoice& player) const;

    // Reads a PLAYER: "hard", "my/ai.so#fast", "python3 ai.py" or "hard,name=Ada". A plugin's path
    // is inspected anew. Throws a UsageError for a wrong name or option, and an Error for a file
    // that fails to load.
    [[nodiscard]] PlayerChoice resolve(std::string_view spec) const;

    // One of players(), by its spec.
    [[nodiscard]] const PlayerChoice* find(std::string_view spec) const;

private:
    void list_plugin(const Path& file, const std::optional<AddedPlayer>& added);
    void list_engine(const AddedPlayer& added);
    void list(PlayerChoice player);
    void list_broken(BrokenPlayer broken);
    [[nodiscard]] Message no_such_player(const std::string& name) const;

    Inspector inspector_;
    SavedPlayers saved_;
    std::vector<PlayerChoice> players_;
    std::vector<BrokenPlayer> broken_;
    std::vector<Message> problems_;
};

// As Catalogue::scan().resolve(spec), but inspects no plugin that it need not.
PlayerChoice resolve_player(std::string_view spec, const Inspector& inspector = {});

// Sets an option, an engine's INFO key, or "name". Throws a UsageError.
void set_option(PlayerChoice& choice, const std::string& id, const std::string& value);

// What SavedPlayers::options has one of a catalogue's players under.
std::string options_key(const PlayerChoice& player);

} // namespace cinque
