#include "core/text/version.hpp"

namespace cinque {

std::string program_version() {
    return CINQUE_VERSION;
}

} // namespace cinque
