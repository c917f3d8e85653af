#include <cinque/plugin.hpp>

#include <gtest/gtest.h>

#include <vector>

namespace cinque {
namespace {

struct Undecided {};

template <class... Parameters>
struct Deciding {
    std::vector<Point> decide_swap2(Parameters...) { return {}; }
};

TEST(PluginClass, IsRefusedIfItsSwap2MethodHasOtherParameters) {
    EXPECT_FALSE(detail::MistypesSwap2<Undecided>);
    EXPECT_FALSE((detail::MistypesSwap2<Deciding<const Request&, const Host&>>));
    EXPECT_TRUE(detail::MistypesSwap2<Deciding<const Request&>>);
    EXPECT_TRUE((detail::MistypesSwap2<Deciding<Request&, const Host&>>));
}

} // namespace
} // namespace cinque
