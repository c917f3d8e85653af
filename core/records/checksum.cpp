#include "core/records/checksum.hpp"

#include <boost/crc.hpp>

namespace cinque {

std::uint32_t checksum_of(std::string_view bytes) {
    boost::crc_32_type checksum;
    checksum.process_bytes(bytes.data(), bytes.size());
    return checksum.checksum();
}

} // namespace cinque
