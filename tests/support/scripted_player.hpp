// A player whose answers the test supplies.
#pragma once

#include "core/players/player.hpp"

#include <functional>
#include <utility>

namespace cinque::test {

class ScriptedPlayer final : public Player {
public:
    using Script = std::function<Answer(const Request&, const Watch&)>;

    explicit ScriptedPlayer(Script script, PlayerInfo info = {.id = "script", .name = "Script"})
        : script_(std::move(script)), info_(std::move(info)) {}

    [[nodiscard]] const PlayerInfo& info() const override { return info_; }
    void new_game() override {}
    std::optional<Fault> prepare(const Request&, const Watch&) override { return std::nullopt; }
    Answer answer(const Request& request, const Watch& watch) override {
        return script_(request, watch);
    }
    [[nodiscard]] Milliseconds time_margin() const override { return Milliseconds(0); }

private:
    Script script_;
    PlayerInfo info_;
};

} // namespace cinque::test
