// The files that released versions wrote. samples/README.md says what each holds.
#pragma once

#include "tests/support/temporary_folder.hpp"

#include <string_view>

namespace cinque::test {

// A temporary copy of all that one version wrote, so that a test may change it.
class ReleasedSamples : public TemporaryFolder {
public:
    explicit ReleasedSamples(std::string_view version = "1.0.0");
};

} // namespace cinque::test
