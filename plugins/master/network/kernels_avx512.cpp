// Compiled for AVX-512. Keep all else out of this file, for the reason in kernels_avx2.cpp.
#include "plugins/master/network/kernel_loops.hpp"

#include <xsimd/xsimd.hpp>

namespace cinque::master {

Kernels avx512_kernels() {
    return KernelLoops<xsimd::batch<std::int16_t, xsimd::avx512bw>,
                       xsimd::batch<float, xsimd::avx512bw>>::named("AVX-512");
}

} // namespace cinque::master
