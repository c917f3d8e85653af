// The end of what a child wrote to standard error, which often says why it failed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cinque::protocol {

class ErrorTail {
public:
    void feed(std::string_view bytes);

    // The last few that are not blank, as one_line() gives them.
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    std::string bytes_;
};

} // namespace cinque::protocol
