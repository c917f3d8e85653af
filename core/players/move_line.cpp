#include "core/players/move_line.hpp"

#include "core/game/notation.hpp"
#include "core/system/process/command_line.hpp"

namespace cinque {
namespace {

class MoveLine {
public:
    explicit MoveLine(const std::string& player) : words_{"cinque-cli", "move", player} {}

    void add(const Position& position) {
        std::string points;
        std::string colours;
        Stone next = Stone::black;
        bool alternates = true;
        for (const auto& [point, stone] : position.stones()) {
            points += to_string(point);
            colours += stone == Stone::black ? 'b' : 'w';
            alternates = alternates && stone == next;
            next = opponent(stone);
        }
        words_.push_back(points);
        add("--size", std::to_string(position.size()));
        add("--rule", std::string(rule_id(position.rule())));
        if (!alternates) {
            add("--colours", colours);
        }
        if (position.to_move() != next) {
            add("--to-move", side_id(position.to_move()));
        }
    }

    void add(const Limits& limits) {
        add("--move-time", limits.move_time ? std::to_string(limits.move_time->count()) : "none");
        if (limits.time_left) {
            add("--time-left", std::to_string(limits.time_left->count()));
        }
        add_unless("--increment", limits.increment.count(), 0);
        add_unless("--nodes", limits.nodes.value_or(-1), -1);
        add_unless("--memory", limits.memory_bytes.value_or(-1), -1);
        add_unless("--lines", limits.lines, 1);
    }

    void add(const PlayerSettings& settings) {
        const std::vector<std::string> flags = player_flags(settings);
        words_.insert(words_.end(), flags.begin(), flags.end());
    }

    void add(const std::string& flag, const std::string& value) {
        words_.insert(words_.end(), {flag, value});
    }

    [[nodiscard]] std::string text() const { return join_command_line(words_); }

private:
    void add_unless(const std::string& flag, std::int64_t value, std::int64_t usual) {
        if (value != usual) {
            add(flag, std::to_string(value));
        }
    }

    std::vector<std::string> words_;
};

} // namespace

std::vector<std::string> player_flags(const PlayerSettings& settings) {
    std::vector<std::string> flags;
    const auto add = [&](const std::string& flag, Milliseconds PlayerSettings::*time) {
        if (settings.*time != PlayerSettings().*time) {
            flags.insert(flags.end(), {flag, std::to_string((settings.*time).count())});
        }
    };
    add("--time-margin", &PlayerSettings::time_margin);
    add("--start-limit", &PlayerSettings::start_limit);
    add("--gap", &PlayerSettings::gap);
    if (settings.hosting != Hosting::automatic) {
        flags.emplace_back(settings.hosting == Hosting::contained ? "--contained" : "--in-process");
    }
    return flags;
}

std::string move_line(const PlayerChoice& choice, const Request& request,
                      const PlayerSettings& settings) {
    MoveLine line(full_spec(choice));
    line.add(request.position);
    line.add("--seed", std::to_string(request.seed));
    line.add(request.limits);
    if (!request.excluded.empty()) {
        line.add("--exclude", format_points(request.excluded));
    }
    line.add(settings);
    return line.text();
}

} // namespace cinque
