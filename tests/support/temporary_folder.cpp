#include "tests/support/temporary_folder.hpp"

#include <random>

namespace cinque::test {

TemporaryFolder::TemporaryFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() /
                to_path("cinque tèst " + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace cinque::test
