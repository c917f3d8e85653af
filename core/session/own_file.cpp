#include "core/session/own_file.hpp"

#include "core/arena/folder/file_names.hpp"
#include "core/game/rules.hpp"
#include "core/records/charsets.hpp"
#include "core/text/strings.hpp"

#include <string>

namespace cinque {

Fields file_fields(const GameSource& source) {
    const ReadOptions& options = source.options;
    return {{"file", to_utf8(source.file)},
            {"file_checksum", std::to_string(source.checksum)},
            {"file_index", std::to_string(source.index)},
            {"file_games", std::to_string(source.games)},
            {"file_size", std::to_string(options.size)},
            {"file_size_may_grow", options.size_may_grow ? "1" : "0"},
            {"file_rule", std::string(rule_id(options.rule))},
            {"file_charset", options.charset != nullptr ? std::string(options.charset->name) : ""}};
}

std::optional<GameSource> file_in(Fields& fields) {
    const auto checksum = parse_integer<std::uint32_t>(fields["file_checksum"]);
    const auto index = parse_integer<std::size_t>(fields["file_index"]);
    const auto games = parse_integer<std::size_t>(fields["file_games"]);
    const int size = parse_integer<int>(fields["file_size"]).value_or(0);
    if (fields["file"].empty() || !checksum || !index || !games || size < min_board_size ||
        size > max_board_size) {
        return std::nullopt;
    }
    return GameSource{.file = to_path(fields["file"]),
                      .options = {.size = size,
                                  .size_may_grow = fields["file_size_may_grow"] != "0",
                                  .rule = parse_rule(fields["file_rule"]).value_or(Rule::freestyle),
                                  .charset = find_charset(fields["file_charset"])},
                      .checksum = *checksum,
                      .index = *index,
                      .games = *games};
}

bool belongs_to_match(const Path& file) {
    std::error_code ignored;
    return file.filename() == match_file::games &&
           std::filesystem::exists(file.parent_path() / match_file::terms, ignored);
}

bool can_save_back(const GameSource& source) {
    return to_lower(to_utf8(source.file.extension())) == ".sgf" && !belongs_to_match(source.file);
}

} // namespace cinque
