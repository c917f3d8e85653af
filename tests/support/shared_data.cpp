#include "tests/support/shared_data.hpp"

#include "core/text/strings.hpp"

#include <utility>

namespace cinque::test {

Path shared_path(std::string_view name) {
    return (to_path(CINQUE_SHARED_DIR) / to_path(name)).lexically_normal();
}

std::vector<std::vector<std::string>> shared_table(std::string_view name) {
    const std::string text = read_file(shared_path(name), 64 * mebibyte);
    std::vector<std::vector<std::string>> rows;
    bool heading = true;
    for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).empty() && !line.starts_with('#') && !std::exchange(heading, false)) {
            const std::vector<std::string_view> cells = split(line, '\t');
            rows.emplace_back(cells.begin(), cells.end());
        }
    }
    return rows;
}

} // namespace cinque::test
