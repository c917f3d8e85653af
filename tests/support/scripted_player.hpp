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
    bool decides_swap2(const Request&, const Watch&) override { return bool(swap2_script); }
    Swap2Answer answer_swap2(const Request& request, const Watch&) override {
        return swap2_script(request);
    }
    [[nodiscard]] Milliseconds time_margin() const override { return Milliseconds(0); }

    std::function<Swap2Answer(const Request&)> swap2_script; // Empty leaves it to the host.

private:
    Script script_;
    PlayerInfo info_;
};

} // namespace cinque::test
