// What a record says of its game as a whole: board, rule, players and result.
#pragma once

#include "core/game/outcome.hpp"
#include "core/text/message.hpp"

#include <string>
#include <string_view>

namespace cinque {

struct Header {
    int size = default_board_size;
    Rule rule = Rule::freestyle;
    bool rule_assumed = false; // The file named none, or none that says what wins.
    // The file's own word for its rule, unless that is just "freestyle" or "standard".
    std::string rule_word;
    bool view_only = false; // `rule_word` is renju, caro or the like, and `rule` means nothing.

    std::string black;
    std::string white;
    std::string date; // "2026-03-14"
    std::string event;
    // Needed only where the board does not show it. To read a result, ask Record::outcome().
    Outcome stated_outcome;

    [[nodiscard]] std::string& name_of(Stone side) { return side == Stone::black ? black : white; }
    [[nodiscard]] const std::string& name_of(Stone side) const {
        return side == Stone::black ? black : white;
    }

    // The user's choice, which replaces whatever the file said or left open.
    void choose_rule(Rule chosen);
    // Takes a file's word for its rule, or the protocol's number. One that does not say what wins
    // leaves the rule assumed.
    void read_rule(std::string_view word);

    friend bool operator==(const Header&, const Header&) = default;
};

// Tells the user why a game is for viewing only.
Message view_only_note(const Header& header);

} // namespace cinque
