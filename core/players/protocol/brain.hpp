// The engine's end of the Gomocup protocol: any Player, answering a manager's lines.
#pragma once

#include "core/players/player.hpp"
#include "core/players/player_choice.hpp"
#include "core/players/protocol/brain_settings.hpp"
#include "core/players/protocol/line_reader.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace cinque::protocol {

class Brain {
public:
    using PlayerMaker = std::function<std::unique_ptr<Player>(const PlayerChoice&)>;
    using Output = std::function<void(const std::string& line)>;

    // Unless the manager gives a seed, each game's is derived from `seed`.
    Brain(PlayerChoice choice, PlayerMaker make, Output say, std::uint64_t seed);

    // Returns once the line has been answered. END and YXSTOP are the caller's business.
    void take(const RawLine& line, const StopSignal& stop);

private:
    struct BoardStone {
        Point point;
        bool is_own = false;
    };

    // The commands whose lines of stones end with DONE.
    enum class BoardCommand : std::uint8_t { board, yxboard, swap2board };

    using Stones = std::vector<BoardStone>;

    void run_command(const std::string& command, std::string_view rest, const StopSignal& stop);
    void take_info(std::string_view text);
    void take_board_line(std::string_view text);
    void begin_board(BoardCommand command);
    void end_board(const StopSignal& stop);
    void start(std::int64_t size);
    void take_back(Point point);
    void move(Stones stones, const StopSignal& stop, std::optional<int> lines = {});
    void decide_swap2(const Stones& stones, const StopSignal& stop);
    [[nodiscard]] Position opening_position_of(const Stones& stones) const;
    void keep_opening(const Stones& stones, const std::vector<Point>& points);
    [[nodiscard]] Watch watch_for(ReportWriter& writer, const StopSignal& stop) const;
    void say_all(const std::vector<std::string>& lines) const;
    void prepare(const Request& request, const Watch& watch);
    [[nodiscard]] int size() const;
    [[nodiscard]] Point read_point(std::string_view text) const;
    [[nodiscard]] Position position_of(const Stones& stones) const;

    PlayerChoice choice_;
    PlayerMaker make_;
    Output say_;
    std::uint64_t seed_;
    BrainSettings settings_;
    std::map<std::string, Message> bad_options_;
    std::unique_ptr<Player> player_;
    OptionValues options_; // Those that player_ was made with.
    std::optional<int> size_;
    Stones stones_;
    std::optional<Stones> incoming_; // Between BOARD and DONE.
    BoardCommand board_command_ = BoardCommand::board;
    Message board_error_;
    bool has_greeted_ = false;
};

} // namespace cinque::protocol
