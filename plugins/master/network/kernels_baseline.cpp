#include "plugins/master/network/kernel_loops.hpp"

#include <xsimd/xsimd.hpp>

namespace cinque::master {

Kernels baseline_kernels() {
#ifdef CINQUE_MASTER_X86
    using Instructions = xsimd::sse2;
    const char* const name = "SSE2";
#else
    using Instructions = xsimd::neon64;
    const char* const name = "NEON";
#endif
    return KernelLoops<xsimd::batch<std::int16_t, Instructions>,
                       xsimd::batch<float, Instructions>>::named(name);
}

} // namespace cinque::master
