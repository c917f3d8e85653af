#include "core/system/files.hpp"

#include "core/system/native_files.hpp"
#include "core/text/error.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>
#include <utility>

namespace cinque {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail_to_read(const Path& file, std::error_code error) {
    throw Error(message("Cannot read {0}: {1}.", to_utf8(file), error.message()));
}

constexpr const char* temporary_prefix = ".cinque-";
constexpr const char* temporary_extension = ".tmp";

using Pieces = std::function<std::string_view()>;

// Returns once everything is on the disk.
std::error_code write_through(const Path& file, const Pieces& next_piece) {
    native::OpenFile opened;
    std::error_code error = opened.open(file);
    static_cast<void>(opened.lock(false)); // Shows remove_abandoned_files() that it is in use.
    for (std::string_view piece; !error && !(piece = next_piece()).empty();) {
        error = opened.write(piece);
    }
    return error ? error : opened.sync();
}

// A killed program leaves its temporary file behind, which the next write to that folder removes.
void remove_abandoned_files(const Path& folder) {
    // A file in use is locked, but for a moment before and after it is written.
    const auto recently = fs::file_time_type::clock::now() - std::chrono::seconds(10);
    std::error_code error;
    for (fs::directory_iterator entry(folder / ".", error), end; !error && entry != end;
         entry.increment(error)) {
        const Path& file = entry->path();
        std::error_code ignored;
        const auto is_unlocked = [&file] {
            native::OpenFile opened;
            return !opened.open(file) && !opened.lock(false);
        };
        if (file.extension() == temporary_extension &&
            to_utf8(file.filename()).starts_with(temporary_prefix) &&
            entry->last_write_time(ignored) < recently && is_unlocked()) {
            fs::remove(file, ignored);
        }
    }
}

std::error_code write_and_rename(const Path& file, const Pieces& content) {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (fs::is_other(old)) {
        // A device or a pipe, such as /dev/stdout, must not be replaced by a file.
        return write_through(file, content);
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }
    const Path resolved = fs::is_symlink(file, ignored) ? fs::canonical(file, ignored) : Path();
    const Path& target = resolved.empty() ? file : resolved;
    const Path temporary =
        target.parent_path() /
        (temporary_prefix + std::to_string(std::random_device()()) + temporary_extension);
    remove_abandoned_files(target.parent_path());

    std::error_code error;
    try {
        error = write_through(temporary, content);
    } catch (...) {
        fs::remove(temporary, ignored);
        throw;
    }
    if (!error && fs::is_regular_file(old)) {
        fs::permissions(temporary, old.permissions(), ignored);
    }
    if (!error) {
        error = native::replace(temporary, target);
    }
    if (error) {
        fs::remove(temporary, ignored);
    }
    return error;
}

void save_pieces(const Path& file, const Pieces& content) {
    if (const std::error_code error = write_and_rename(file, content)) {
        throw Error(message("Cannot save {0}: {1}.", to_utf8(file), error.message()));
    }
}

} // namespace

Path to_path(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const Path& file, std::size_t max_bytes) {
    const auto refuse_past_limit = [&](std::uintmax_t size) {
        if (size > max_bytes) {
            throw Error(message("Cannot read {0}: it is larger than the limit of {1} MiB.",
                                to_utf8(file), (max_bytes + mebibyte - 1) / mebibyte));
        }
    };
    std::error_code error;
    if (fs::is_directory(file, error)) {
        fail_to_read(file, std::make_error_code(std::errc::is_a_directory));
    }
    std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        fail_to_read(file, {errno, std::generic_category()});
    }
    std::string content;
    // A pipe has no size, so the limit is checked while reading too.
    if (const std::uintmax_t size = fs::file_size(file, error); !error) {
        refuse_past_limit(size);
        content.reserve(static_cast<std::size_t>(size));
    }
    std::array<char, 1U << 16U> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        content.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        refuse_past_limit(content.size());
    }
    if (stream.bad()) {
        fail_to_read(file, std::make_error_code(std::errc::io_error));
    }
    return content;
}

void write_file(const Path& file, std::string_view content) {
    save_pieces(file, [&content] { return std::exchange(content, {}); });
}

void write_file_in_pieces(const Path& file, const std::function<std::string()>& next_piece) {
    std::string piece;
    save_pieces(file, [&] { return std::string_view(piece = next_piece()); });
}

void create_folder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw Error(
            message("Cannot create the folder {0}: {1}.", to_utf8(folder), error.message()));
    }
}

Path set_aside(const Path& file) {
    std::error_code error;
    Path aside = Path(file).concat(".damaged");
    for (int copy = 2; fs::exists(aside, error); ++copy) {
        aside = Path(file).concat(".damaged-" + std::to_string(copy));
    }
    fs::rename(file, aside, error);
    if (error) {
        throw Error(message("Cannot rename {0}: {1}.", to_utf8(file), error.message()));
    }
    return aside;
}

} // namespace cinque
