#include "app/brain/settings_file.hpp"

#include "core/records/encoding.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>

namespace cinque::brain {

std::optional<std::string> player_in_settings(const Path& file) {
    std::error_code missing;
    if (!std::filesystem::exists(file, missing)) {
        return std::nullopt;
    }
    const std::string bytes = read_file(file, mebibyte);
    std::string converted;
    const std::string_view text = plain_text(bytes, converted);
    std::optional<std::string> player;
    int number = 0;
    for (const std::string_view raw : split(text, '\n')) {
        ++number;
        const std::string_view line = trim(raw.substr(0, std::min(raw.find(" #"), raw.find(" ;"))));
        if (line.empty() || line.find_first_of("#;[") == 0) {
            continue;
        }
        const std::size_t equals = std::min(line.find('='), line.size());
        const std::string key = to_lower(trim(line.substr(0, equals)));
        std::string_view value = trim(line.substr(std::min(equals + 1, line.size())));
        if (value.size() > 1 && value.front() == '"' && value.back() == '"') {
            value = value.substr(1, value.size() - 2);
        }
        if (key == "version" && parse_integer<int>(value) > 1) {
            throw Error(message("{0} is from a newer version of Cinque.", to_utf8(file)));
        }
        if (key == "player" && !value.empty()) {
            player = value;
        } else if (key != "version" || value != "1") {
            throw Error(message("Line {1} of {0} should read like \"player = hard\".",
                                to_utf8(file), number));
        }
    }
    return player;
}

} // namespace cinque::brain
