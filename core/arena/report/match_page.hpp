// A match as one web page that loads nothing else: the standings, the cross table, the plot, the
// forfeits, and games to replay.
#pragma once

#include "core/arena/result_counter.hpp"
#include "core/arena/statistics/elo_curve.hpp"
#include "core/text/message.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace cinque {

class MatchPage {
public:
    // A page stays small enough to mail and to open. It says so if it lacks some.
    static constexpr std::size_t most_games = 5000;
    static constexpr std::size_t most_game_bytes = std::size_t{16} << 20U;
    static constexpr std::size_t most_forfeits = 500;

    explicit MatchPage(Wording wording = {});

    // Give it to whatever counts the match's games. It must not outlive the page.
    ResultCounter::Listener listener();

    [[nodiscard]] std::string html(const MatchResults& results) const;

private:
    struct ForfeitRow {
        std::size_t loser = 0;
        Message reason;
    };

    void add(const PlayedGame& game, const MatchResults& results);
    [[nodiscard]] std::string text(const Message& words) const;
    [[nodiscard]] std::string section(const Message& heading, const std::string& inner) const;
    [[nodiscard]] std::string forfeits_html(const MatchResults& results) const;
    [[nodiscard]] std::string games_html(const MatchResults& results) const;
    [[nodiscard]] std::string data_json(const MatchResults& results) const;

    Wording wording_;
    std::optional<Schedule> schedule_;
    EloCurve curve_;                            // Of two players.
    std::map<std::int64_t, std::string> games_; // As JSON, by number.
    std::size_t game_bytes_ = 0;
    std::map<std::int64_t, ForfeitRow> forfeits_;
};

} // namespace cinque
