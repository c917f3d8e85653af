#include "core/players/player_file.hpp"

#include "core/text/error.hpp"

#include <chrono>
#include <fstream>
#include <random>
#include <string_view>

namespace cinque {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t largest_player_file = 2047 * mebibyte;
constexpr std::string_view copy_prefix = ".cinque-copy-";

// Removes the copies that a killed host left. A recent one may be about to be loaded by another
// host.
void remove_stale_copies(const Path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(24);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (to_utf8(entry->path().filename()).starts_with(copy_prefix) &&
            entry->last_write_time(error) < long_ago) {
            fs::remove(entry->path(), error);
        }
    }
}

} // namespace

Path absolute_file(const Path& file) {
    const Path absolute = fs::absolute(file);
    const Path tidy = absolute.lexically_normal();
    return is_same_file(tidy, absolute) ? tidy : absolute; // They differ if ".." follows a link.
}

bool is_same_file(const Path& one, const Path& other) {
    std::error_code missing;
    return one == other || fs::equivalent(one, other, missing);
}

FileStamp stamp_of(const Path& file) {
    std::error_code missing;
    return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

PlayerChoice pinned(PlayerChoice choice) {
    if (!choice.pin) {
        choice.pin = std::make_shared<const PinnedFile>(
            PinnedFile{stamp_of(choice.file), read_file(choice.file, largest_player_file)});
    }
    return choice;
}

FileStamp current_build(const PlayerChoice& choice) {
    return choice.pin ? choice.pin->stamp : stamp_of(choice.file);
}

LoadableFile::LoadableFile(const PlayerChoice& choice, Prefer prefer) : path_(choice.file) {
    const bool is_outdated = choice.pin && choice.pin->stamp != stamp_of(choice.file);
    if (prefer == Prefer::original && !is_outdated) {
        return;
    }
    const std::shared_ptr<const PinnedFile> build = pinned(choice).pin;
    remove_stale_copies(choice.file.parent_path());
    if (!copy_to(choice.file.parent_path(), build->bytes) && is_outdated &&
        !copy_to(fs::temp_directory_path(), build->bytes)) {
        throw Error(message("{0} has changed, and there is no room for a copy of it as it was.",
                            to_utf8(choice.file)));
    }
}

void LoadableFile::release() {
    std::error_code in_use;
    if (is_copy_ && fs::remove(path_, in_use)) {
        is_copy_ = false;
    }
}

bool LoadableFile::copy_to(const Path& folder, const std::string& bytes) {
    std::random_device entropy;
    const Path copy = folder / (std::string(copy_prefix) + std::to_string(entropy()) + '-' +
                                std::to_string(entropy()) + ".tmp");
    std::ofstream stream(copy, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    std::error_code ignored;
    if (!stream) {
        fs::remove(copy, ignored);
        return false;
    }
    fs::permissions(copy, fs::perms::owner_all, ignored);
    path_ = copy;
    is_copy_ = true;
    return true;
}

} // namespace cinque
