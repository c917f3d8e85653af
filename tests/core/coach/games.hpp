// Short games for the coach's tests. White's stones in the corners do nothing.
#pragma once

#include <string_view>

namespace cinque::test {

// Black is to move, and j8 is a double three.
inline constexpr std::string_view double_three_ready = "h8 a1 i8 a15 j9 o1 j10 o15";

// White ignores an open three with move 6, and Black wins.
inline constexpr std::string_view ignored_three = "h8 h9 i8 a1 j8 a15 k8 l8 g8";

} // namespace cinque::test
