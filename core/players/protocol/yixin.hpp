// Yixin-Board's additions to the protocol, through which an engine reports its best lines.
#pragma once

#include <cinque/request.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cinque::protocol {

// Gathers a report from an engine's INFO lines, which run from "PV 0" to "PV DONE".
class YixinReader {
public:
    // `text` is what follows INFO. Returns the report that this line completes, if any.
    std::optional<Report> take(std::string_view text, int size);

private:
    std::optional<Report> report_;
};

// The reverse: the INFO lines of one report.
std::vector<std::string> yixin_block(const Report& report, int size);

// As Yixin-Board labels the point. It takes the protocol's first number for the row.
std::string yixin_name(Point point, int size);

} // namespace cinque::protocol
