// A change to a record as a value. Applying one gives the edit that takes it back, so Undo needs no
// copy of the record.
#pragma once

#include "core/game/symmetry.hpp"
#include "core/records/record.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace cinque {

struct CommentChange {
    NodeId node = root_node;
    std::string text;
};

struct PropertyChange {
    NodeId node = root_node;
    std::string id;
    std::vector<std::string> values{}; // None takes the property away.
};

// As Record::place().
struct PlaceChange {
    NodeId node = root_node;
    std::optional<std::size_t> place{};
};

// The part of a header that the user may rewrite.
struct HeaderChange {
    std::string black{};
    std::string white{};
    std::string event{};
    std::string date{};
    Outcome stated_outcome{};

    friend bool operator==(const HeaderChange&, const HeaderChange&) = default;
};

HeaderChange details_of(const Header& header);

// A Header replaces the whole one, whose size it has. A Symmetry turns or mirrors the whole record.
using Change =
    std::variant<CommentChange, PropertyChange, PlaceChange, HeaderChange, Header, Symmetry>;
using Edit = std::vector<Change>;

// Makes the changes in order, and returns the edit that undoes them.
Edit apply_edit(Record& record, Edit edit);

} // namespace cinque
