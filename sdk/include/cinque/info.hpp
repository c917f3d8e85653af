// What a plugin declares about itself, its players and their options. plugin.h specifies each
// field.
#pragma once

#include <cinque/board.hpp>
#include <cinque/plugin.h>

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace cinque {

enum class OptionType : std::uint8_t {
    on_off = CINQUE_OPTION_SWITCH,
    integer = CINQUE_OPTION_INTEGER,
    choice = CINQUE_OPTION_CHOICE,
    text = CINQUE_OPTION_TEXT,
};

struct OptionInfo {
    OptionType type = OptionType::text;
    std::string id;
    std::string description;
    std::string default_value;
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    std::vector<std::string> choices;
    std::string label{}; // Shown in place of the id.

    // integer_option("hash", ...).with_label("Memory")
    [[nodiscard]] OptionInfo with_label(std::string text) const {
        OptionInfo labelled = *this;
        labelled.label = std::move(text);
        return labelled;
    }
};

inline OptionInfo switch_option(std::string id, std::string description, bool on) {
    return {
        OptionType::on_off, std::move(id), std::move(description), on ? "true" : "false", 0, 0, {}};
}

inline OptionInfo integer_option(std::string id, std::string description, std::int64_t value,
                                 std::int64_t minimum, std::int64_t maximum) {
    return {OptionType::integer,
            std::move(id),
            std::move(description),
            std::to_string(value),
            minimum,
            maximum,
            {}};
}

// The first choice is the default.
inline OptionInfo choice_option(std::string id, std::string description,
                                const std::vector<std::string>& choices) {
    return {
        OptionType::choice, std::move(id), std::move(description), choices.at(0), 0, 0, choices};
}

inline OptionInfo text_option(std::string id, std::string description, std::string value) {
    return {OptionType::text, std::move(id), std::move(description), std::move(value), 0, 0, {}};
}

// A step of a player's strength: {"Novice", "Looks one move ahead.", {{"depth", "1"}}}.
struct LevelInfo {
    std::string name{}; // Follows the player's name.
    std::string description{};
    std::map<std::string, std::string> options{}; // Values, by id.
};

struct PlayerInfo {
    std::string id{};
    std::string name{};
    std::string description{};
    std::uint32_t sizes = CINQUE_ALL_SIZES; // Or CINQUE_SIZE(15) | CINQUE_SIZE(20), say.
    std::uint32_t rules = CINQUE_FREESTYLE | CINQUE_STANDARD;
    bool uses_clock = false;
    bool repeatable = true;
    std::vector<OptionInfo> options{};
    std::vector<LevelInfo> levels{}; // The weakest first.
    bool heeds_excluded = false;
    bool decides_swap2 = false; // cinque::player() sets it for a class with decide_swap2().

    [[nodiscard]] bool plays(int size) const { return (sizes & CINQUE_SIZE(size)) != 0; }
    [[nodiscard]] bool plays(Rule rule) const {
        return (rules & static_cast<std::uint32_t>(rule)) != 0;
    }
};

struct PluginInfo {
    std::string name{};
    std::string author{};
    std::string version{};
};

} // namespace cinque
