#include "core/storage/json_file.hpp"

#include "core/system/file_lock.hpp"
#include "core/text/error.hpp"

namespace cinque {
namespace {

constexpr std::size_t max_json_bytes = 16 * mebibyte;
constexpr int max_json_depth = 32;

// Nothing if the text is not an object with a version.
std::optional<Json> parse_versioned(const std::string& text) {
    bool too_deep = false;
    const auto limit_depth = [&too_deep](int depth, Json::parse_event_t, Json&) {
        too_deep = too_deep || depth > max_json_depth;
        return !too_deep;
    };
    Json content = Json::parse(text, limit_depth, false);
    if (too_deep || !content.is_object() || !content["version"].is_number_unsigned()) {
        return std::nullopt;
    }
    return content;
}

std::optional<Json> load_versioned(const JsonFile& file) {
    std::optional<Json> content = parse_versioned(read_file(file.path, max_json_bytes));
    if (content && content->at("version") > file.version) {
        throw Error(message("{0} is from a newer version of Cinque, and is left untouched.",
                            to_utf8(file.path)));
    }
    return content;
}

bool is_present(const Path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable);
}

bool is_accepted(const Json& content, const std::function<void(const Json&)>& take) {
    try {
        take(content);
        return true;
    } catch (const Json::exception&) {
        return false;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

std::optional<Message> JsonFile::read(const std::function<void(const Json&)>& take) const {
    if (!is_present(path)) {
        return std::nullopt;
    }
    try {
        const std::optional<Json> content = load_versioned(*this);
        if (content && is_accepted(*content, take)) {
            return std::nullopt;
        }
        return message("{0} was damaged, and has been set aside as {1}.", to_utf8(path),
                       to_utf8(set_aside(path).filename()));
    } catch (const Error& error) {
        return error.reason();
    }
}

Json JsonFile::peek() const {
    try {
        return load_versioned(*this).value_or(Json::object());
    } catch (const Error&) {
        return Json::object();
    }
}

void JsonFile::update(const std::function<void(Json&)>& change) const {
    create_folder(path.parent_path());
    const FileLock lock = FileLock::wait_for(Path(path).concat(".lock"));
    std::optional<Json> content =
        is_present(path) ? load_versioned(*this) : std::optional(Json::object());
    if (!content) {
        set_aside(path);
        content = Json::object();
    }
    try {
        change(*content);
    } catch (const Json::exception&) {
        throw Error(message("{0} is damaged, and is left untouched.", to_utf8(path)));
    }
    (*content)["version"] = version;
    write_file(path, content->dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace cinque
