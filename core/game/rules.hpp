// The rules' ids, names and numbers. What wins under each is the SDK's business: see board.hpp.
#pragma once

#include "core/text/message.hpp"

#include <cinque/board.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace cinque {

// "freestyle" or "standard", as in flags and files. parse_rule takes any letter case.
std::string_view rule_id(Rule rule);
std::optional<Rule> parse_rule(std::string_view text);

// "Five or more wins" or "Exactly five wins".
Message rule_name(Rule rule);

// The value of the Gomocup protocol's INFO rule, which some game files use too.
int rule_number(Rule rule);
std::optional<Rule> rule_with_number(int number);

// For a list to choose from: the names in the order of all_rules, and a rule's place among them.
std::vector<Message> rule_names();
std::size_t rule_index(Rule rule);

} // namespace cinque
