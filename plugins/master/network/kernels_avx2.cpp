// Compiled for AVX2. Keep all else out of this file: the linker could choose its copy of an inline
// function for the whole plugin.
#include "plugins/master/network/kernel_loops.hpp"

#include <xsimd/xsimd.hpp>

namespace cinque::master {

Kernels avx2_kernels() {
    return KernelLoops<xsimd::batch<std::int16_t, xsimd::avx2>,
                       xsimd::batch<float, xsimd::avx2>>::named("AVX2");
}

} // namespace cinque::master
