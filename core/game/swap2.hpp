// The Swap2 opening: whose turn it is, what they may do, and who ends up with which colour.
#pragma once

#include <cinque/board.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace cinque {

enum class OpeningRule : std::uint8_t { free, swap2 };

// "none" or "swap2", as in flags and files. parse_opening_rule takes any letter case.
std::string_view opening_rule_id(OpeningRule rule);
std::optional<OpeningRule> parse_opening_rule(std::string_view text);

// The two participants, whatever colours they come to hold.
enum class Role : std::uint8_t { opener, responder };

constexpr Role other(Role role) {
    return role == Role::opener ? Role::responder : Role::opener;
}

enum class Swap2Choice : std::uint8_t { take_black, take_white, add_two };

// "black", "white" or "two", as in files.
std::string_view choice_id(Swap2Choice choice);
std::optional<Swap2Choice> parse_choice(std::string_view text);

enum class Swap2Stage : std::uint8_t {
    place_three,   // The opener places black, white, black.
    first_choice,  // The responder takes a colour, or chooses to add two stones.
    place_two,     // The responder places white, black.
    second_choice, // The opener takes a colour.
    done,          // Ordinary play, which White begins.
};

// Follows a game from the empty board. The stones always alternate from Black, so the Game holds
// them as ordinary moves, and this only counts them.
class Swap2 {
public:
    // At the start or at a choice. Throws an Error unless `stones` is 0, 3 or 5.
    static Swap2 at_decision(int stones);

    [[nodiscard]] Swap2Stage stage() const { return stage_; }
    [[nodiscard]] bool is_done() const { return stage_ == Swap2Stage::done; }
    // Who places the next stone or makes the next choice, also in ordinary play.
    [[nodiscard]] Role to_act() const;

    // What may be chosen now, in the order of the enum. Empty when a stone is due.
    [[nodiscard]] std::span<const Swap2Choice> choices() const;
    [[nodiscard]] bool can_choose(Swap2Choice choice) const;
    [[nodiscard]] bool can_place() const { return choices().empty(); }
    // How many stones this stage still needs. 0 at a choice, and once the opening is done.
    [[nodiscard]] int stones_due() const;
    [[nodiscard]] int stones_placed() const { return stones_; }
    // How many of the stones so far were placed before the colours were settled: at most 5.
    [[nodiscard]] int opening_stones() const;
    [[nodiscard]] bool added_two() const { return added_two_; }

    // Nothing until the opening is done.
    [[nodiscard]] std::optional<Stone> colour_of(Role role) const;
    [[nodiscard]] std::optional<Role> holder_of(Stone stone) const;

    // Call place() for every stone of the game. Both throw an Error that says what is due instead.
    void place();
    void choose(Swap2Choice choice);

    friend bool operator==(const Swap2&, const Swap2&) = default;

private:
    Swap2Stage stage_ = Swap2Stage::place_three;
    int stones_ = 0;
    bool added_two_ = false;
    Role black_ = Role::opener; // Has a meaning once the opening is done.
};

} // namespace cinque
