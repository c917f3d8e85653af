// Two instances of a player at work at once, which brings out any state that they share.
#pragma once

#include "core/players/player.hpp"

#include <memory>
#include <utility>

namespace cinque {

// Answers as the first instance does, while the second thinks about another position.
class TwinPlayer final : public Player {
public:
    TwinPlayer(std::unique_ptr<Player> first, std::unique_ptr<Player> second)
        : first_(std::move(first)), second_(std::move(second)) {}

    [[nodiscard]] const PlayerInfo& info() const override { return first_->info(); }
    void new_game() override;
    std::optional<Fault> prepare(const Request& request, const Watch& watch) override;
    Answer answer(const Request& request, const Watch& watch) override;
    Swap2Answer answer_swap2(const Request& request, const Watch& watch) override {
        return first_->answer_swap2(request, watch);
    }
    [[nodiscard]] Milliseconds time_margin() const override { return first_->time_margin(); }

private:
    std::unique_ptr<Player> first_;
    std::unique_ptr<Player> second_;
};

} // namespace cinque
