#include "core/arena/fingerprint.hpp"

#include "core/text/error.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace cinque {
namespace {

using Crc64 = boost::crc_optimal<64, 0x42F0E1EBA9EA3693U, ~0ULL, ~0ULL, true, true>;

std::string hexadecimal(std::uint64_t value) {
    return fmt::format("{:016x}", value);
}

} // namespace

std::string fingerprint(std::string_view content) {
    Crc64 crc;
    crc.process_bytes(content.data(), content.size());
    return hexadecimal(crc.checksum());
}

std::string file_fingerprint(const Path& file) {
    std::ifstream stream(file, std::ios::binary);
    Crc64 crc;
    std::array<char, 1U << 16U> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        crc.process_bytes(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.eof()) {
        throw Error(message("Cannot read {0}.", to_utf8(file)));
    }
    return hexadecimal(crc.checksum());
}

bool FingerprintSet::insert(std::uint64_t hash) {
    if (std::binary_search(sorted_.begin(), sorted_.end(), hash) || !recent_.insert(hash).second) {
        return false;
    }
    if (recent_.size() > 256 + sorted_.size() / 32) {
        const auto added = sorted_.insert(sorted_.end(), recent_.begin(), recent_.end());
        std::inplace_merge(sorted_.begin(), added, sorted_.end());
        recent_.clear();
    }
    return true;
}

} // namespace cinque
