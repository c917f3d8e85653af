// Compares JSON with what a release printed. Keys may be added, but none may go or change its type.
#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <cstdint>

namespace cinque::test {

enum class Compared : std::uint8_t { types, values };

// Where only types are compared, a null stands for any, and an array's first element for all.
inline void expect_json(const nlohmann::json& now, const nlohmann::json& released,
                        Compared compared, const std::string& path = "") {
    if (released.is_object()) {
        for (const auto& entry : released.items()) {
            const std::string key = path + '/' + entry.key();
            ASSERT_TRUE(now.contains(entry.key())) << key << " is missing";
            expect_json(now[entry.key()], entry.value(), compared, key);
        }
    } else if (released.is_array() && compared == Compared::values) {
        ASSERT_TRUE(now.is_array() && now.size() == released.size()) << path << " is " << now;
        for (std::size_t index = 0; index < now.size(); ++index) {
            expect_json(now[index], released[index], compared, path + '/' + std::to_string(index));
        }
    } else if (released.is_array() && !released.empty()) {
        ASSERT_TRUE(now.is_array() && !now.empty()) << path << " is " << now;
        for (const nlohmann::json& element : now) {
            expect_json(element, released.front(), compared, path + "/*");
        }
    } else if (compared == Compared::values) {
        EXPECT_EQ(now, released) << path;
    } else if (!released.is_null()) {
        EXPECT_STREQ(now.type_name(), released.type_name()) << path;
    }
}

} // namespace cinque::test
