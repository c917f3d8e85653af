#include "core/session/stored_game.hpp"

#include "core/records/formats.hpp"
#include "core/records/game_file.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <new>
#include <utility>

namespace cinque {
namespace {

constexpr int stored_version = 1;
constexpr std::string_view version_id = "CQV";
constexpr std::string_view fields_id = "CQF"; // Names and values in turn.

// Nothing for a file that could be read only in part, since the next write would drop the rest.
std::optional<Record> only_record(std::string_view text) {
    try {
        std::vector<FoundGame> games = read_games(text);
        return games.size() == 1 && !reason_to_keep(games.front()) ? std::move(games.front().record)
                                                                   : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

// A newer version may write what this one cannot parse, but it keeps its number in this form.
std::string version_in_text(std::string_view text) {
    const std::size_t id = text.find(std::string(version_id) + '[');
    text = id == text.npos ? "" : text.substr(id + version_id.size() + 1);
    return std::string(text.substr(0, text.find(']')));
}

} // namespace

std::string side_word(Stone side) {
    return side == Stone::none ? "both" : side == Stone::black ? "black" : "white";
}

Stone side_from_word(std::string_view word) {
    return word == "black" ? Stone::black : word == "white" ? Stone::white : Stone::none;
}

bool is_put_aside(Fields fields) {
    // Release 1.0.0 marked such a game only by leaving the person out.
    return fields["kept"] == "1" || fields["person"].empty();
}

Fields stored_fields(const Record& record) {
    Fields fields;
    for (const Property& property : record.annotation(root_node).properties) {
        for (std::size_t name = 0; property.id == fields_id && name + 1 < property.values.size();
             name += 2) {
            fields[property.values[name]] = property.values[name + 1];
        }
    }
    return fields;
}

void drop_stored_fields(Record& record) {
    record.remove_property(root_node, fields_id);
    record.remove_property(root_node, version_id);
}

void store_game(const Path& file, StoredGame game) {
    drop_stored_fields(game.record);
    game.record.set_property(root_node, version_id, std::to_string(stored_version));
    Property fields{std::string(fields_id), {}};
    for (const auto& [name, value] : game.fields) {
        fields.values.insert(fields.values.end(), {name, value});
    }
    game.record.annotate(root_node).properties.push_back(std::move(fields));
    create_folder(file.parent_path());
    write_file(file, write_game(game.record, Format::sgf));
}

std::optional<StoredGame> load_game(const Path& file, std::vector<Message>& notices) {
    try {
        const std::string text = read_file(file, max_record_bytes);
        std::optional<Record> record = only_record(text);
        const std::string version =
            record ? record->property(root_node, version_id).value_or("") : version_in_text(text);
        if (parse_integer<std::int64_t>(version) > stored_version) {
            notices.push_back(message(
                "{0} is from a newer version of Cinque, and is left untouched.", to_utf8(file)));
        } else if (record) {
            Fields fields = stored_fields(*record);
            drop_stored_fields(*record);
            return StoredGame{std::move(*record), std::move(fields)};
        } else {
            notices.push_back(message("{0} was damaged, and has been set aside as {1}.",
                                      to_utf8(file), to_utf8(set_aside(file).filename())));
        }
    } catch (const Error& error) {
        if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
            notices.push_back(error.reason());
        }
    } catch (const std::bad_alloc&) {
        notices.push_back(out_of_memory(file));
    }
    return std::nullopt;
}

std::vector<Path> stored_game_files(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".sgf") {
            files.push_back(entry->path());
        }
    }
    return files;
}

} // namespace cinque
