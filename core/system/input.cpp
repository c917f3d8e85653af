#include "core/system/input.hpp"

#include "core/text/error.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include <array>
#include <cstdio>

namespace cinque {

bool is_standard_input(const Path& file) {
    return file == "-";
}

std::string read_input(const Path& file, std::size_t max_bytes) {
    if (!is_standard_input(file)) {
        return read_file(file, max_bytes);
    }
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY); // Text mode would spoil UTF-16 and pictures.
#endif
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), stdin)) {
        if (bytes.size() + count > max_bytes) {
            throw Error(message("Cannot read {0}: it is larger than the limit of {1} MiB.",
                                input_name(file), (max_bytes + mebibyte - 1) / mebibyte));
        }
        bytes.append(block.data(), count);
    }
    if (std::ferror(stdin) != 0) {
        throw Error(message("Cannot read {0}.", input_name(file)));
    }
    return bytes;
}

std::string input_name(const Path& file) {
    return is_standard_input(file) ? "standard input" : to_utf8(file);
}

bool would_overwrite(const Path& input, const Path& output) {
    const Path file = is_standard_input(input) ? "/dev/stdin" : input;
    std::error_code missing;
    return std::filesystem::is_regular_file(output, missing) &&
           std::filesystem::equivalent(file, output, missing);
}

} // namespace cinque
