// An empty folder that goes away with its owner.
#pragma once

#include "core/system/files.hpp"

#include <string_view>

namespace cinque::test {

// Its name has a space and an accent, so that every test also tries such paths.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / to_path(name); }

private:
    Path path_;
};

} // namespace cinque::test
