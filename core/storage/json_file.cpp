#include "core/storage/json_file.hpp"

#include "core/system/file_lock.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t max_json_bytes = 16 * mebibyte;
constexpr int max_json_depth = 32;

class DamagedFile : public Error {
public:
    DamagedFile(const Path& file, std::ptrdiff_t at_line)
        : Error(message("{0} is damaged at line {1}, and is left untouched. Mend it or delete it.",
                        to_utf8(file), at_line)),
          line(at_line) {}

    std::ptrdiff_t line;
};

class NewerFile : public Error {
public:
    using Error::Error;
};

bool is_present(const Path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable);
}

Json parse_object(const Path& file, std::string_view text) {
    const auto limit_depth = [&file](int depth, Json::parse_event_t, Json&) {
        return depth <= max_json_depth ? true : throw DamagedFile(file, 1);
    };
    try {
        Json content = Json::object();
        Json parsed = Json::parse(text, limit_depth, true, true);
        for (auto& [key, value] : parsed.get_ref<Json::object_t&>()) {
            content[to_lower(key)] = std::move(value);
        }
        return content;
    } catch (const Json::parse_error& error) {
        throw DamagedFile(file, 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n'));
    } catch (const Json::exception&) {
        throw DamagedFile(file, 1);
    }
}

} // namespace

Json JsonFile::load() const {
    if (!is_present(path)) {
        return Json::object();
    }
    Json content = parse_object(path, read_file(path, max_json_bytes));
    if (const Json stated = content.value("version", Json());
        stated.is_number() && stated > version) {
        throw NewerFile(message("{0} is from a newer version of Cinque, and is left untouched.",
                                to_utf8(path)));
    }
    return content;
}

std::optional<Message> JsonFile::read(const std::function<void(const Json&)>& take) const {
    const auto is_taken = [&take](const Json& content) {
        try {
            take(content);
            return true;
        } catch (const std::exception&) {
            return false;
        }
    };
    try {
        try {
            if (!is_present(path) || is_taken(load())) {
                return std::nullopt;
            }
            return message("{0} was damaged, and has been set aside as {1}.", to_utf8(path),
                           to_utf8(set_aside(path).filename()));
        } catch (const DamagedFile& damage) {
            return message("{0} was damaged at line {1}, and has been set aside as {2}.",
                           to_utf8(path), damage.line, to_utf8(set_aside(path).filename()));
        }
    } catch (const Error& error) {
        return error.reason();
    }
}

void JsonFile::update(const std::function<void(Json&)>& change) const {
    create_folder(path.parent_path());
    const FileLock lock = FileLock::wait_for(Path(path).concat(".lock"));
    Json content = load();
    try {
        change(content);
    } catch (const Json::exception&) {
        throw Error(message("{0} is damaged, and is left untouched.", to_utf8(path)));
    }
    if (is_present(path)) {
        if (const std::string text = read_file(path, max_json_bytes); !Json::accept(text)) {
            write_file(Path(path).concat(".commented"), text);
        }
    }
    content["version"] = version;
    write_file(path, content.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

void JsonFile::update_later(SaveQueue& saves, const std::string& subject,
                            std::function<void(const Message&)> tell,
                            std::function<SaveQueue::Then(Json&, bool was_damaged)> change) const {
    const auto was_damaged = std::make_shared<bool>(false);
    // A write of its own, so that the user is told even if the next one fails.
    saves.add(subject, [file = *this, was_damaged, tell = std::move(tell)]() -> SaveQueue::Then {
        const std::optional<Message> damage = file.read([](const Json&) {});
        *was_damaged = damage.has_value();
        return damage ? [tell, damage] { tell(*damage); } : SaveQueue::Then();
    });
    saves.add(subject,
              [file = *this, was_damaged, change = std::move(change)]() -> SaveQueue::Then {
                  try {
                      SaveQueue::Then then;
                      file.update([&](Json& content) { then = change(content, *was_damaged); });
                      return then;
                  } catch (const NewerFile&) {
                      return {}; // Trying again would never help.
                  }
              });
}

Message JsonFile::bad_value(std::string_view key) const {
    return message("In {0}, the value of \"{1}\" cannot be used, and is ignored.", to_utf8(path),
                   key);
}

} // namespace cinque
