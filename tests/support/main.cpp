#include "core/system/environment.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gmock/gmock.h>

int main(int argc, char** argv) {
    using namespace cinque;
    // No test may see or touch the user's own settings, games and plugins.
    const test::TemporaryFolder user_folder;
    set_environment_variable("CINQUE_USER_DIR", to_utf8(user_folder.path()));
    set_environment_variable("CINQUE_PLUGIN_PATH", "");
    if (!environment_variable("RC_PARAMS")) {
        set_environment_variable("RC_PARAMS", "seed=5");
    }
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
