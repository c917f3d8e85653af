#include "core/game/rules.hpp"

#include "core/text/strings.hpp"

#include <algorithm>
#include <cstdint>

namespace cinque {
namespace {

struct RuleRow {
    std::string_view id;
    int number = 0;
    Message (*name)() = nullptr;
};

// The one table of rules. It is a switch, so that the compiler asks for a new rule's row.
constexpr RuleRow row_of(Rule rule) {
    switch (rule) {
    case Rule::freestyle:
        return {"freestyle", 0, [] { return message("Five or more wins"); }};
    case Rule::standard:
        return {"standard", 1, [] { return message("Exactly five wins"); }};
    }
    return {};
}

constexpr bool lists_every_rule() {
    for (unsigned bit = 1; bit <= UINT8_MAX; bit *= 2) {
        const auto rule = static_cast<Rule>(bit);
        if (!row_of(rule).id.empty() && std::ranges::count(all_rules, rule) != 1) {
            return false;
        }
    }
    return true;
}
static_assert(lists_every_rule(), "Add the new rule to all_rules");

} // namespace

std::string_view rule_id(Rule rule) {
    return row_of(rule).id;
}

std::optional<Rule> parse_rule(std::string_view text) {
    for (const Rule rule : all_rules) {
        if (to_lower(text) == rule_id(rule)) {
            return rule;
        }
    }
    return std::nullopt;
}

Message rule_name(Rule rule) {
    return row_of(rule).name();
}

int rule_number(Rule rule) {
    return row_of(rule).number;
}

std::optional<Rule> rule_with_number(int number) {
    for (const Rule rule : all_rules) {
        if (number == rule_number(rule)) {
            return rule;
        }
    }
    return std::nullopt;
}

std::vector<Message> rule_names() {
    std::vector<Message> names(all_rules.size());
    std::ranges::transform(all_rules, names.begin(), rule_name);
    return names;
}

std::size_t rule_index(Rule rule) {
    return static_cast<std::size_t>(std::ranges::find(all_rules, rule) - all_rules.begin());
}

} // namespace cinque
