// Writes the protocol lines of each request to one engine. It remembers what that engine has been
// sent, so that only the changes go out.
#pragma once

#include "core/players/options.hpp"

#include <cinque/request.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cinque::protocol {

enum class Reporting : std::uint8_t {
    none,
    wanted,
    by_yixin, // Wanted, of an engine that has shown that it knows Yixin-Board's commands.
};

// How an engine wants the stones of SWAP2BOARD.
enum class Swap2Dialect : std::uint8_t {
    none,     // It does not know the command.
    plain,    // "x,y"
    coloured, // "x,y,1" for Black and "x,y,2" for White.
};

// Starts with the child's board empty.
class RequestWriter {
public:
    // `fixed` are the user's own INFO keys, which replace ours of the same name.
    RequestWriter(const Position& position, OptionValues fixed, bool is_extended);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Rule rule() const { return rule_; }

    // What follows the OK to START.
    std::vector<std::string> opening_lines();

    // Whether the child can be asked about `position` without RESTART.
    [[nodiscard]] bool can_reach(const Position& position) const;
    void note_restart();

    std::vector<std::string> request_lines(const Request& request, Reporting reporting);
    std::vector<std::string> swap2_lines(const Request& request, Reporting reporting,
                                         Swap2Dialect dialect);
    void note_answer(const Position& asked, Point move);

private:
    [[nodiscard]] bool is_next_turn(const Position& position) const;
    std::vector<std::string> info_lines(const Request& request, Reporting reporting);
    void tell(std::vector<std::string>& lines, const std::string& key, const std::string& value);
    void tell_standard_limits(std::vector<std::string>& lines, const Limits& limits);

    int size_;
    Rule rule_;
    OptionValues fixed_;
    bool is_extended_;
    OptionValues told_;
    std::optional<Position> childs_position_; // Nothing from a request until its answer.
    Milliseconds game_time_{0};
};

std::string info_line(const std::string& key, const std::string& value);

} // namespace cinque::protocol
