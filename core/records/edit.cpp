#include "core/records/edit.hpp"

#include <algorithm>
#include <utility>

namespace cinque {
namespace {

// Each of these makes its change, and leaves the opposite one in its place.

void exchange_with(Record& record, CommentChange& change) {
    std::swap(record.annotate(change.node).comment, change.text);
}

void exchange_with(Record& record, PropertyChange& change) {
    std::vector<std::string> before = record.values(change.node, change.id);
    record.set_values(change.node, change.id, std::exchange(change.values, std::move(before)));
}

void exchange_with(Record& record, PlaceChange& change) {
    record.place(change.node, std::exchange(change.place, record.place_of(change.node)));
}

void exchange_with(Record& record, HeaderChange& details) {
    Header& header = record.header;
    std::swap(header.black, details.black);
    std::swap(header.white, details.white);
    std::swap(header.event, details.event);
    std::swap(header.date, details.date);
    std::swap(header.stated_outcome, details.stated_outcome);
}

void exchange_with(Record& record, Header& header) {
    std::swap(record.header, header);
}

void exchange_with(Record& record, Symmetry& symmetry) {
    record.turn(symmetry);
    symmetry = inverse(symmetry);
}

} // namespace

HeaderChange details_of(const Header& header) {
    return {header.black, header.white, header.event, header.date, header.stated_outcome};
}

Edit apply_edit(Record& record, Edit edit) {
    for (Change& change : edit) {
        std::visit([&record](auto& one) { exchange_with(record, one); }, change);
    }
    std::ranges::reverse(edit);
    return edit;
}

} // namespace cinque
