// A plugin's player, called directly in this process.
#pragma once

#include "core/players/loading/plugin_library.hpp"
#include "core/players/make_player.hpp"

#include <memory>
#include <optional>

namespace cinque {

class PluginPlayer final : public Player {
public:
    // Loads the choice's file, and again for a new game if it has been rebuilt. Throws an Error.
    PluginPlayer(PlayerChoice choice, PlayerSettings settings);
    // Keeps to a library that is already loaded.
    PluginPlayer(PlayerChoice choice, PlayerSettings settings,
                 std::shared_ptr<const PluginLibrary> library);
    ~PluginPlayer() override;

    [[nodiscard]] const PlayerInfo& info() const override { return choice_.info; }
    void new_game() override;
    std::optional<Fault> prepare(const Request& request, const Watch& watch) override;
    Answer answer(const Request& request, const Watch& watch) override;
    Swap2Answer answer_swap2(const Request& request, const Watch& watch) override;
    [[nodiscard]] Milliseconds time_margin() const override { return settings_.time_margin; }

private:
    std::optional<Fault> create_instance(const Watch& watch);
    void destroy_instance();

    PlayerChoice choice_;
    PlayerSettings settings_;
    std::optional<FileStamp> build_; // Nothing if the library is not ours to load.
    std::shared_ptr<const PluginLibrary> library_;
    int size_ = 0;                  // Of the instance's game.
    std::optional<void*> instance_; // A plugin's instance may be null.
};

} // namespace cinque
