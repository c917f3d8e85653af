// A plugin in C++: one class with one method for each player, and one macro.
//
//     struct FirstFree {
//         cinque::Point choose_move(const cinque::Request& request, const cinque::Host&) {
//             return request.position.board().free_points().front();
//         }
//     };
//
//     CINQUE_PLUGIN({.name = "My plugin", .author = "Me", .version = "1.0"},
//                   cinque::player<FirstFree>({.id = "first", .name = "First Free"}))
//
// An object of the class serves one game. To read options, give it a constructor that takes a
// `const cinque::Setup&`. An exception forfeits the game, with its what() as the reason.
//
// To make its own decisions in a Swap2 opening, give it a second method with the same parameters:
// `std::vector<cinque::Point> decide_swap2(...)`. plugin.h says what the points mean.
#pragma once

#include <cinque/detail/exported_plugin.hpp>
#include <cinque/host.hpp>
#include <cinque/info.hpp>
#include <cinque/request.hpp>

#include <cstdio>
#include <memory>
#include <type_traits>
#include <utility>

namespace cinque {
namespace detail {

// On Windows a plugin may have its own C library, and so a stdout that the host cannot reach.
// Whatever stayed in its buffer would be lost in a crash, when it is needed most.
inline bool unbuffer_own_output() noexcept {
#ifdef _WIN32
    return std::setvbuf(stdout, nullptr, _IONBF, 0) == 0;
#else
    return false;
#endif
}

template <class Ai>
concept DecidesSwap2 =
    requires(Ai& ai, const Request& request, const Host& host) { ai.decide_swap2(request, host); };

template <class Ai>
concept MistypesSwap2 = !DecidesSwap2<Ai> && requires { &Ai::decide_swap2; };

} // namespace detail

template <class Ai>
detail::Offer player(PlayerInfo info) {
    static_assert(!detail::MistypesSwap2<Ai>,
                  "decide_swap2 must take (const cinque::Request&, const cinque::Host&)");
    const auto make = [](const Setup& setup) -> detail::Instance {
        std::shared_ptr<Ai> ai;
        if constexpr (std::is_constructible_v<Ai, const Setup&>) {
            ai = std::make_shared<Ai>(setup);
        } else {
            ai = std::make_shared<Ai>();
        }
        detail::Instance instance;
        instance.choose_move = [ai](const Request& request, const Host& host) {
            return ai->choose_move(request, host);
        };
        if constexpr (detail::DecidesSwap2<Ai>) {
            instance.decide_swap2 = [ai](const Request& request, const Host& host) {
                return ai->decide_swap2(request, host);
            };
        }
        return instance;
    };
    info.decides_swap2 = detail::DecidesSwap2<Ai>;
    return {std::move(info), make};
}

} // namespace cinque

// Takes a PluginInfo and then one cinque::player<...>(...) for each player. Use it once, outside
// any namespace.
#define CINQUE_PLUGIN(...)                                                                         \
    [[maybe_unused]] static const bool cinque_unbuffered =                                         \
        ::cinque::detail::unbuffer_own_output();                                                   \
    static const ::cinque::detail::ExportedPlugin cinque_exported_plugin(__VA_ARGS__);             \
    extern "C" const cinque_plugin cinque_plugin_entry = cinque_exported_plugin.entry(             \
        [](const cinque_setup* setup, const cinque_host* host, void** instance) {                  \
            return cinque_exported_plugin.create(*setup, *host, *instance);                        \
        });
