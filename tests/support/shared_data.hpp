// Test data from outside the project, in ../shared.
#pragma once

#include "core/system/files.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace cinque::test {

Path shared_path(std::string_view name);

// The rows of a tab-separated file there, without its heading and comments.
std::vector<std::vector<std::string>> shared_table(std::string_view name);

} // namespace cinque::test

#define SKIP_WITHOUT_SHARED(name)                                                                  \
    if (!std::filesystem::exists(::cinque::test::shared_path(name)))                               \
    GTEST_SKIP() << "../shared/" << (name) << " is absent"
