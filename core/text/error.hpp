// The one way to report an error: an exception that carries a sentence for the user.
#pragma once

#include "core/text/message.hpp"

#include <stdexcept>
#include <utility>

namespace cinque {

class Error : public std::runtime_error {
public:
    explicit Error(Message reason)
        : std::runtime_error(render(reason)), reason_(std::move(reason)) {}

    // what() is the same in English.
    [[nodiscard]] const Message& reason() const { return reason_; }

private:
    Message reason_;
};

// The user asked for something that makes no sense. The command line exits with 2 for it.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace cinque
