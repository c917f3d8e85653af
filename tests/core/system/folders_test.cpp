#include "core/system/environment.hpp"
#include "core/system/folders.hpp"
#include "tests/support/temporary_folder.hpp"

#include <gtest/gtest.h>

#include <map>

namespace cinque {
namespace {

class Folders : public testing::Test {
protected:
    void set(const std::string& variable, const Path& value) {
        before_.emplace(variable, environment_variable(variable).value_or(""));
        set_environment_variable(variable, to_utf8(value));
    }

    void TearDown() override {
        for (const auto& [variable, value] : before_) {
            set_environment_variable(variable, value);
        }
    }

    const test::TemporaryFolder home;

private:
    std::map<std::string, std::string> before_;
};

TEST_F(Folders, OfTheProgramHoldTheProgram) {
    EXPECT_EQ(program_file().stem(), "system_tests");
    EXPECT_TRUE(exists(program_folder() / program_file().filename()));
}

TEST_F(Folders, OfTheUserCanBeMovedByOneVariableAndAreNotCreated) {
    set("CINQUE_USER_DIR", home / "mine");
    EXPECT_EQ(user_config_folder(), home / "mine");
    EXPECT_EQ(user_data_folder(), home / "mine");
    EXPECT_FALSE(exists(home / "mine"));
}

#ifdef __linux__
TEST_F(Folders, FollowTheXdgVariablesUnlessTheyAreRelative) {
    set("CINQUE_USER_DIR", "");
    set("HOME", home.path());
    set("XDG_CONFIG_HOME", home / "config");
    set("XDG_DATA_HOME", "relative");
    EXPECT_EQ(user_config_folder(), home / "config/cinque");
    EXPECT_EQ(user_data_folder(), home / ".local/share/cinque");
}
#endif

} // namespace
} // namespace cinque
