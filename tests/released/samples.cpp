#include "tests/released/samples.hpp"

namespace cinque::test {

ReleasedSamples::ReleasedSamples(std::string_view version) {
    std::filesystem::copy(to_path(CINQUE_SAMPLES_DIR) / to_path(version), path(),
                          std::filesystem::copy_options::recursive);
}

} // namespace cinque::test
