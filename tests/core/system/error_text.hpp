// The words of an expected failure.
#pragma once

#include "core/text/error.hpp"

#include <functional>
#include <string>

namespace cinque::test {

inline std::string error_text(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace cinque::test
