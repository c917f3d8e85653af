// Short hashes that tell files, books and games apart. They guard against accidents, not forgery.
#pragma once

#include "core/system/files.hpp"

#include <cstdint>
#include <deque>
#include <set>
#include <string>
#include <string_view>

namespace cinque {

// CRC-64/XZ in 16 hexadecimal digits.
std::string fingerprint(std::string_view content);
std::string file_fingerprint(const Path& file);

// A set of hashes that takes little more than their own eight bytes each.
class FingerprintSet {
public:
    // False if it was there already.
    bool insert(std::uint64_t hash);

private:
    std::deque<std::uint64_t> sorted_;
    std::set<std::uint64_t> recent_;
};

} // namespace cinque
