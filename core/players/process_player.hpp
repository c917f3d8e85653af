// A player in a child process that speaks the Gomocup protocol: an engine, or pbrain-cinque with a
// plugin.
#pragma once

#include "core/players/make_player.hpp"
#include "core/players/player_file.hpp"
#include "core/players/protocol/connection.hpp"
#include "core/players/protocol/request_writer.hpp"
#include "core/players/protocol/yixin.hpp"
#include "core/players/swap2_trial.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace cinque {

// The child starts with the first request, and again after a fault or a rebuild.
class ProcessPlayer final : public Player {
public:
    ProcessPlayer(PlayerChoice choice, PlayerSettings settings);
    ~ProcessPlayer() override;

    [[nodiscard]] const PlayerInfo& info() const override { return choice_.info; }
    void new_game() override { is_new_game_ = true; }
    std::optional<Fault> prepare(const Request& request, const Watch& watch) override;
    Answer answer(const Request& request, const Watch& watch) override;
    bool decides_swap2(const Request& request, const Watch& watch) override;
    Swap2Answer answer_swap2(const Request& request, const Watch& watch) override;
    [[nodiscard]] Milliseconds time_margin() const override { return settings_.time_margin; }
    std::optional<std::int64_t> peak_memory() override;

    // What decides_swap2() last found out about an engine.
    [[nodiscard]] const Swap2Trial& swap2_trial() const { return swap2_trial_; }

private:
    using Clock = std::chrono::steady_clock;

    enum class Question : std::uint8_t { move, swap2 };
    using PointsOrFault = std::variant<std::vector<Point>, Fault>; // A move is one point.

    struct Noise {
        int lines = 0;
        std::string last;
    };

    [[nodiscard]] bool is_engine() const { return choice_.origin == Origin::engine; }
    [[nodiscard]] const std::string& name() const { return choice_.info.name; }

    std::optional<Fault> launch(const Position& position, const Watch& watch);
    std::optional<Fault> start_game(const Position& position, const Watch& watch);
    bool reuse_child(const Position& position, const Watch& watch);
    void wait_out_gap(const Watch& watch);
    std::optional<Fault> await_ok(Milliseconds limit, const Watch& watch);
    Swap2Answer try_swap2(const Request& request, protocol::Swap2Dialect dialect,
                          const Watch& watch);
    [[nodiscard]] protocol::Reporting reporting_for(const Watch& watch) const;
    PointsOrFault await_answer(Question question, const Request& request, const Watch& watch);
    std::optional<PointsOrFault> interpret(const protocol::EngineLine& line, Question question,
                                           const Request& request, const Watch& watch);
    void note_answered();
    void pass_on_report(const protocol::EngineLine& line, int size, const Watch& watch);
    std::optional<Fault> check_alive(const std::optional<protocol::EngineLine>& line);
    Fault not_a_move(const std::string& line);
    Fault give_up(FaultKind kind, Message reason);
    void drop_child();

    PlayerChoice choice_;
    PlayerSettings settings_;
    std::optional<LoadableFile> file_;
    std::optional<protocol::Connection> child_;
    std::optional<protocol::RequestWriter> writer_;
    FileStamp build_;
    Clock::time_point gap_ends_at_;
    std::optional<std::int64_t> peak_memory_;
    Clock::time_point memory_read_at_;
    Noise noise_; // Since the last request.
    protocol::YixinReader yixin_;
    Swap2Trial swap2_trial_;
    bool has_moved_ = false; // In any of its children.
    bool knows_yixin_ = false;
    bool is_new_game_ = true;
    bool knows_restart_ = true;
    bool was_told_to_stop_ = false;
};

} // namespace cinque
