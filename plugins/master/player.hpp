// What a plugin needs in order to play with Master's engine: its options, and the host's callbacks.
#pragma once

#include "plugins/master/engine.hpp"

#include <cinque/host.hpp>
#include <cinque/info.hpp>

#include <cstddef>

namespace cinque::master {

inline OptionInfo threads_option() {
    constexpr int most_threads = 256;
    return integer_option("threads", "How many cores it uses at full strength", 1, 1, most_threads)
        .with_label("Cores");
}

inline OptionInfo hash_option() {
    constexpr int usual_mebibytes = 64;
    constexpr int most_mebibytes = 16'384;
    return integer_option("hash", "The most memory for positions, in MiB", usual_mebibytes, 1,
                          most_mebibytes)
        .with_label("Memory");
}

// For a player that declares those two.
inline EngineOptions full_strength_options(const Setup& setup) {
    return {.threads = static_cast<int>(setup.integer("threads")),
            .table_bytes = static_cast<std::size_t>(setup.integer("hash")) << 20U};
}

inline Observer observer_of(const Host& host) {
    return {.should_stop = [&host] { return host.should_stop(); },
            .report = [&host](const Report& report) { host.report(report); }};
}

} // namespace cinque::master
