#include "core/game/swap2.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace cinque {
namespace {

// In the order of the enum. The second choice offers the first two.
constexpr std::array all_choices{Swap2Choice::take_black, Swap2Choice::take_white,
                                 Swap2Choice::add_two};

constexpr int stones_at_first_choice = 3;
constexpr int stones_at_second_choice = 5;

} // namespace

std::string_view opening_rule_id(OpeningRule rule) {
    return rule == OpeningRule::swap2 ? "swap2" : "none";
}

std::optional<OpeningRule> parse_opening_rule(std::string_view text) {
    for (const OpeningRule rule : {OpeningRule::free, OpeningRule::swap2}) {
        if (to_lower(text) == opening_rule_id(rule)) {
            return rule;
        }
    }
    return std::nullopt;
}

std::string_view choice_id(Swap2Choice choice) {
    constexpr std::array<std::string_view, all_choices.size()> ids{"black", "white", "two"};
    return ids[static_cast<std::size_t>(choice)];
}

std::optional<Swap2Choice> parse_choice(std::string_view text) {
    for (const Swap2Choice choice : all_choices) {
        if (text == choice_id(choice)) {
            return choice;
        }
    }
    return std::nullopt;
}

Swap2 Swap2::at_decision(int stones) {
    Swap2 opening;
    if (stones == stones_at_first_choice || stones == stones_at_second_choice) {
        opening.stones_ = stones;
        opening.added_two_ = stones == stones_at_second_choice;
        opening.stage_ = opening.added_two_ ? Swap2Stage::second_choice : Swap2Stage::first_choice;
    } else if (stones != 0) {
        throw Error(message("Swap2 has a decision at 0, 3 or 5 stones, not at {0}.", stones));
    }
    return opening;
}

Role Swap2::to_act() const {
    switch (stage_) {
    case Swap2Stage::place_three:
    case Swap2Stage::second_choice:
        return Role::opener;
    case Swap2Stage::first_choice:
    case Swap2Stage::place_two:
        return Role::responder;
    case Swap2Stage::done:
        break;
    }
    return stones_ % 2 == 0 ? black_ : other(black_);
}

std::span<const Swap2Choice> Swap2::choices() const {
    if (stage_ == Swap2Stage::first_choice) {
        return all_choices;
    }
    return std::span(all_choices).first(stage_ == Swap2Stage::second_choice ? 2 : 0);
}

bool Swap2::can_choose(Swap2Choice choice) const {
    const std::span<const Swap2Choice> offered = choices();
    return std::ranges::find(offered, choice) != offered.end();
}

int Swap2::stones_due() const {
    return (added_two_ ? stones_at_second_choice : stones_at_first_choice) - opening_stones();
}

int Swap2::opening_stones() const {
    return std::min(stones_, added_two_ ? stones_at_second_choice : stones_at_first_choice);
}

std::optional<Stone> Swap2::colour_of(Role role) const {
    if (!is_done()) {
        return std::nullopt;
    }
    return role == black_ ? Stone::black : Stone::white;
}

std::optional<Role> Swap2::holder_of(Stone stone) const {
    if (!is_done() || stone == Stone::none) {
        return std::nullopt;
    }
    return stone == Stone::black ? black_ : other(black_);
}

void Swap2::place() {
    if (!can_place()) {
        throw Error(message("Swap2 needs a choice after stone {0}.", stones_));
    }
    ++stones_;
    if (!is_done() && stones_due() == 0) {
        stage_ = added_two_ ? Swap2Stage::second_choice : Swap2Stage::first_choice;
    }
}

void Swap2::choose(Swap2Choice choice) {
    if (!can_choose(choice)) {
        throw Error(message("Swap2 does not offer that choice after stone {0}.", stones_));
    }
    if (choice == Swap2Choice::add_two) {
        added_two_ = true;
        stage_ = Swap2Stage::place_two;
        return;
    }
    black_ = choice == Swap2Choice::take_black ? to_act() : other(to_act());
    stage_ = Swap2Stage::done;
}

} // namespace cinque
