// An author's labels and marks on points, and verdicts on moves. A record keeps them as SGF's own
// properties, so that other programs show them too.
#pragma once

#include "core/records/edit.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque {

enum class MarkupKind : std::uint8_t { circle, square, triangle, cross, label };

struct Markup {
    Point point;
    MarkupKind kind = MarkupKind::label;
    std::string text{}; // Of a label.

    friend bool operator==(const Markup&, const Markup&) = default;
};

// What the line's game shows at its cursor. A point has at most one shape and one label, and the
// labels come last. A value that names no point of the board is kept in the record, but not shown.
std::vector<Markup> markup_at(const Record& record, const RecordLine& line);

// Takes all markup off the point at the line's cursor, and puts `next` there if it is given.
Edit markup_edit(const Record& record, const RecordLine& line, Point point,
                 const std::optional<Markup>& next);

enum class MoveVerdict : std::uint8_t {
    none,
    good,
    very_good,
    bad,
    very_bad,
    interesting,
    doubtful
};

inline constexpr std::array all_verdicts{MoveVerdict::good,        MoveVerdict::very_good,
                                         MoveVerdict::bad,         MoveVerdict::very_bad,
                                         MoveVerdict::interesting, MoveVerdict::doubtful};

// "!", "??" and so on.
std::string_view verdict_sign(MoveVerdict verdict);
MoveVerdict verdict_on(const Record& record, NodeId node);
Edit verdict_edit(const Record& record, NodeId node, MoveVerdict verdict);

// A value of the record's property `id`, with the points that it names where Record::turn() has
// taken them. Every value that leaves a record, for a file or another record, must pass through it.
std::string turned_value(const Record& record, std::string_view id, std::string value);

} // namespace cinque
