// What a manager has told a brain with INFO.
#pragma once

#include "core/players/player_choice.hpp"
#include "core/players/protocol/report_writer.hpp"

#include <cinque/request.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque::protocol {

class BrainSettings {
public:
    // `key` is in lower case. An unknown key is ignored.
    void take(std::string_view key, std::string_view value);

    // Throws an Error for a rule that Cinque does not have.
    [[nodiscard]] Rule rule() const;
    [[nodiscard]] Limits limits() const;
    [[nodiscard]] ReportStyle report_style() const;
    // The player's options, with thread_num and max_depth applied if it has options for them.
    [[nodiscard]] OptionValues options_for(const PlayerChoice& player) const;

    // Only Cinque tells these.
    [[nodiscard]] std::optional<std::uint64_t> seed() const { return seed_; }
    [[nodiscard]] std::optional<Stone> to_move() const { return to_move_; }
    [[nodiscard]] std::vector<Point> excluded(int size) const;

private:
    void take_number(std::string_view key, std::int64_t number);

    std::string rule_ = "0";
    Limits limits_;
    std::optional<std::int64_t> threads_;
    std::optional<std::int64_t> depth_;
    bool is_game_timed_ = true;
    std::optional<Limits> exact_limits_;
    std::optional<std::uint64_t> seed_;
    std::optional<Stone> to_move_;
    std::vector<std::int64_t> excluded_; // As the protocol counts.
    std::optional<bool> wants_reports_;  // Cinque always says.
    std::int64_t detail_ = 0;
};

} // namespace cinque::protocol
