// A plugin's player, called directly in this process.
#pragma once

#include "core/players/options.hpp"
#include "core/players/player.hpp"
#include "core/players/plugin_library.hpp"

#include <memory>
#include <optional>

namespace cinque {

class PluginPlayer final : public Player {
public:
    // `info` is one of the library's players, and `options` have been checked against it.
    PluginPlayer(std::shared_ptr<const PluginLibrary> library, PlayerInfo info,
                 OptionValues options, Log log, Milliseconds time_margin);
    ~PluginPlayer() override;

    [[nodiscard]] const PlayerInfo& info() const override { return info_; }
    void new_game() override;
    std::optional<Fault> prepare(const Request& request, const Watch& watch) override;
    Answer answer(const Request& request, const Watch& watch) override;
    [[nodiscard]] Milliseconds time_margin() const override { return time_margin_; }

private:
    void destroy_instance();

    std::shared_ptr<const PluginLibrary> library_;
    PlayerInfo info_;
    OptionValues options_;
    Log log_;
    Milliseconds time_margin_;
    std::optional<void*> instance_; // A plugin's instance may be null.
};

} // namespace cinque
