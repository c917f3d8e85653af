#include "core/records/markup.hpp"

#include "core/game/notation.hpp"
#include "core/records/sgf/values.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// How a property's value names points.
enum class PointForm : std::uint8_t {
    area,     // "hh", or a rectangle as "aa:cc".
    labelled, // "hh:text"
    line,     // "aa:cc", from the first to the second.
};

struct PointProperty {
    std::string_view id;
    PointForm form = PointForm::area;
    std::optional<MarkupKind> kind{}; // Nothing for one that Cinque does not draw.
};

// The drawn ones come first, in the order of MarkupKind. L and M are from before SGF's version 4.
constexpr std::array<PointProperty, 14> point_properties{
    {{"CR", PointForm::area, MarkupKind::circle},
     {"SQ", PointForm::area, MarkupKind::square},
     {"TR", PointForm::area, MarkupKind::triangle},
     {"MA", PointForm::area, MarkupKind::cross},
     {"LB", PointForm::labelled, MarkupKind::label},
     {"M", PointForm::area, MarkupKind::cross},
     {"AR", PointForm::line},
     {"LN", PointForm::line},
     {"DD"},
     {"L"},
     {"SL"},
     {"TB"},
     {"TW"},
     {"VW"}}};

struct VerdictProperty {
    std::string_view sign;
    std::string_view id;
    std::string_view value;
};

// In the order of MoveVerdict.
constexpr std::array<VerdictProperty, 7> verdict_properties{{{"", "", ""},
                                                             {"!", "TE", "1"},
                                                             {"!!", "TE", "2"},
                                                             {"?", "BM", "1"},
                                                             {"??", "BM", "2"},
                                                             {"!?", "IT", ""},
                                                             {"?!", "DO", ""}}};

const PointProperty* find_point_property(std::string_view id) {
    const auto found = std::ranges::find(point_properties, id, &PointProperty::id);
    return found == point_properties.end() ? nullptr : &*found;
}

struct PointValue {
    Point from;
    Point to; // The same, unless the value has a second point.
    std::string_view text{};
};

std::optional<PointValue> read_point_value(std::string_view value, PointForm form, int size) {
    const std::size_t colon = value.find(':');
    const std::string_view rest = colon == value.npos ? "" : value.substr(colon + 1);
    const std::optional<Point> from = sgf::find_point(value.substr(0, colon), size);
    const bool has_second = colon != value.npos && form != PointForm::labelled;
    const std::optional<Point> to = has_second ? sgf::find_point(rest, size) : from;
    if (!from || !to) {
        return std::nullopt;
    }
    return PointValue{*from, *to, has_second ? "" : rest};
}

std::string write_point_value(PointValue value, PointForm form, int size) {
    if (form == PointForm::area) {
        // SGF names the upper left corner first.
        const auto [from, to, text] = value;
        value.from = {std::min(from.x, to.x), std::max(from.y, to.y)};
        value.to = {std::max(from.x, to.x), std::min(from.y, to.y)};
    }
    std::string written = sgf::write_point(value.from, size);
    if (form == PointForm::labelled) {
        written.append(1, ':').append(value.text);
    } else if (form == PointForm::line || value.from != value.to) {
        written.append(1, ':').append(sgf::write_point(value.to, size));
    }
    return written;
}

std::vector<Point> points_covered(const PointValue& value) {
    std::vector<Point> points;
    const auto [left, right] = std::minmax(value.from.x, value.to.x);
    const auto [bottom, top] = std::minmax(value.from.y, value.to.y);
    for (int y = top; y >= bottom; --y) {
        for (int x = left; x <= right; ++x) {
            points.push_back({x, y});
        }
    }
    return points;
}

// A rectangle that holds the point becomes a list of its other points.
std::vector<std::string> without_point(const std::vector<std::string>& values, PointForm form,
                                       Point point, int size) {
    std::vector<std::string> kept;
    for (const std::string& value : values) {
        const std::optional<PointValue> read = read_point_value(value, form, size);
        std::vector<Point> points = read ? points_covered(*read) : std::vector<Point>();
        if (std::erase(points, point) == 0) {
            kept.push_back(value);
            continue;
        }
        for (const Point other : points) {
            kept.push_back(sgf::write_point(other, size));
        }
    }
    return kept;
}

PointValue on_the_board(const Record& record, const PointValue& value) {
    const Symmetry turn = record.properties_turn();
    const int size = record.header.size;
    return {apply(turn, value.from, size), apply(turn, value.to, size), value.text};
}

} // namespace

std::vector<Markup> markup_at(const Record& record, const RecordLine& line) {
    std::vector<Markup> found;
    // A later value for a point replaces an earlier one. An index here counts from 1.
    PointMap<std::uint16_t> shapes;
    PointMap<std::uint16_t> labels;
    const auto add = [&](MarkupKind kind, const PointValue& value) {
        for (const Point point : points_covered(value)) {
            std::uint16_t& index = (kind == MarkupKind::label ? labels : shapes)[point];
            if (index == 0) {
                found.emplace_back();
                index = static_cast<std::uint16_t>(found.size());
            }
            found[index - 1U] = {point, kind, std::string(trim(value.text))};
        }
    };
    for (const NodeId node : line.annotated_at_cursor()) {
        for (const Property& property : record.annotation(node).properties) {
            const PointProperty* const known = find_point_property(property.id);
            if (known == nullptr || !known->kind) {
                continue;
            }
            for (const std::string& value : property.values) {
                const auto read = read_point_value(value, known->form, record.header.size);
                if (read && (known->kind != MarkupKind::label || !trim(read->text).empty())) {
                    add(*known->kind, on_the_board(record, *read));
                }
            }
        }
    }
    std::ranges::stable_partition(
        found, [](const Markup& markup) { return markup.kind != MarkupKind::label; });
    return found;
}

Edit markup_edit(const Record& record, const RecordLine& line, Point point,
                 const std::optional<Markup>& next) {
    const int size = record.header.size;
    const Point written = apply(inverse(record.properties_turn()), point, size);
    const NodeId own = line.nodes[line.game.cursor()];
    std::vector<NodeId> nodes = line.annotated_at_cursor();
    std::erase(nodes, own);
    nodes.push_back(own);
    Edit edit;
    for (const NodeId node : nodes) {
        for (const PointProperty& property : point_properties) {
            const std::vector<std::string> before =
                property.kind ? record.values(node, property.id) : std::vector<std::string>();
            std::vector<std::string> after = without_point(before, property.form, written, size);
            if (next && node == own &&
                &property == &point_properties.at(static_cast<std::size_t>(next->kind))) {
                after.push_back(
                    write_point_value({written, written, next->text}, property.form, size));
            }
            if (after != before) {
                edit.emplace_back(PropertyChange{node, std::string(property.id), std::move(after)});
            }
        }
    }
    return edit;
}

std::string_view verdict_sign(MoveVerdict verdict) {
    return verdict_properties.at(static_cast<std::size_t>(verdict)).sign;
}

MoveVerdict verdict_on(const Record& record, NodeId node) {
    const std::optional<std::string> good = record.property(node, "TE");
    const std::optional<std::string> bad = record.property(node, "BM");
    if (good) {
        return trim(*good) == "2" ? MoveVerdict::very_good : MoveVerdict::good;
    }
    if (bad) {
        return trim(*bad) == "2" ? MoveVerdict::very_bad : MoveVerdict::bad;
    }
    if (record.property(node, "IT")) {
        return MoveVerdict::interesting;
    }
    return record.property(node, "DO") ? MoveVerdict::doubtful : MoveVerdict::none;
}

Edit verdict_edit(const Record& record, NodeId node, MoveVerdict verdict) {
    Edit edit;
    if (!record.move(node) || verdict == verdict_on(record, node)) {
        return edit;
    }
    const VerdictProperty& wanted = verdict_properties.at(static_cast<std::size_t>(verdict));
    for (const char* id : {"TE", "BM", "IT", "DO"}) {
        if (id == wanted.id) {
            edit.emplace_back(PropertyChange{node, id, {std::string(wanted.value)}});
        } else if (record.property(node, id)) {
            edit.emplace_back(PropertyChange{node, id});
        }
    }
    return edit;
}

std::string turned_value(const Record& record, std::string_view id, std::string value) {
    const PointProperty* const known =
        record.properties_turn() == Symmetry::identity ? nullptr : find_point_property(id);
    const int size = record.header.size;
    if (const auto read =
            known != nullptr ? read_point_value(value, known->form, size) : std::nullopt) {
        return write_point_value(on_the_board(record, *read), known->form, size);
    }
    return value;
}

} // namespace cinque
