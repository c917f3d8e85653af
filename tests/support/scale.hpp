// Lets one variable turn the suite's small runs into full ones.
#pragma once

#include "core/system/environment.hpp"
#include "core/text/strings.hpp"

namespace cinque::test {

// `count` times CINQUE_TEST_SCALE, which is 1 unless it is set.
inline int scaled(int count) {
    return count *
           parse_integer<int>(environment_variable("CINQUE_TEST_SCALE").value_or("1")).value();
}

} // namespace cinque::test
