// Whom a review speaks to.
#pragma once

#include "core/records/header.hpp"

#include <cstdint>

namespace cinque {

// The sides that the review calls "you". With both, the advice on a move speaks to its player.
enum class Student : std::uint8_t { nobody, black, white, both };

constexpr bool plays(Student student, Stone side) {
    return student == Student::both ||
           student == (side == Stone::black ? Student::black : Student::white);
}

// Whether the student played this side and not the other.
constexpr bool plays_only(Student student, Stone side) {
    return student != Student::both && plays(student, side);
}

// Of a record that does not say who the user was. Computers always have names, so it is whoever
// has none.
inline Student student_of(const Header& header) {
    if (header.black.empty()) {
        return header.white.empty() ? Student::both : Student::black;
    }
    return header.white.empty() ? Student::white : Student::nobody;
}

} // namespace cinque
