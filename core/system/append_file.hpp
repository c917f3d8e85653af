// A file that grows at its end, by whole pieces. Failures throw an Error that names the file.
#pragma once

#include "core/system/files.hpp"
#include "core/system/native_files.hpp"

#include <cstdint>
#include <string_view>

namespace cinque {

// One writer at a time: hold a FileLock if there can be more. Others may read meanwhile.
class AppendFile {
public:
    // Creates the file if need be.
    explicit AppendFile(Path file);

    [[nodiscard]] std::uint64_t size() const;

    // Afterwards `content` survives the end of this process. If it fails, as on a full disk, the
    // file is as it was. A process killed in the middle can leave a part, so readers must cope
    // with a torn end.
    void append(std::string_view content);

    // Afterwards what was appended survives a power cut too. This takes milliseconds.
    void sync();

private:
    void check(std::error_code error) const;

    Path path_;
    native::OpenFile file_;
};

} // namespace cinque
