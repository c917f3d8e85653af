#include "core/records/header.hpp"

#include "core/game/notation.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <initializer_list>

namespace cinque {
namespace {

// The protocol's number has a bit for each of exactly five, continuous, renju and caro.
std::string_view word_for_rule_number(unsigned number) {
    if ((number & 8U) != 0) {
        return "Caro";
    }
    if ((number & 4U) != 0) {
        return "Renju";
    }
    if ((number & 2U) != 0) {
        return "Continuous";
    }
    return rule_id(rule_with_number(static_cast<int>(number)).value_or(Rule::freestyle));
}

} // namespace

void Header::choose_rule(Rule chosen) {
    rule = chosen;
    rule_assumed = false;
    rule_word.clear();
    view_only = false;
}

void Header::read_rule(std::string_view word) {
    word = trim(word);
    if (const auto number = parse_integer<unsigned>(word); number && *number < 16) {
        word = word_for_rule_number(*number);
    }
    const std::string lower = to_lower(word);
    const auto mentions = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(
            names, [&](std::string_view name) { return lower.find(name) != std::string::npos; });
    };
    rule_word = parse_rule(word) ? "" : word;
    // Renju often goes by the name of its opening rule.
    view_only = lower == "rif" || mentions({"renju", "caro", "continuous", "yamaguchi", "taraguchi",
                                            "soosyrv", "soosorv", "sakata", "tarannikov"});
    const bool exact = mentions({"standard", "exact"});
    rule = parse_rule(word).value_or(exact ? Rule::standard : Rule::freestyle);
    rule_assumed = !parse_rule(word) && !view_only && !exact && !mentions({"free", "fastgame"});
}

Message view_only_note(const Header& header) {
    return message(
        "This game was played by another rule ({0}), so Cinque shows it without judging it.",
        header.rule_word);
}

} // namespace cinque
