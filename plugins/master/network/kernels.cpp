#include "plugins/master/network/kernels.hpp"

#if defined(CINQUE_MASTER_X86) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace cinque::master {
namespace {

#ifdef CINQUE_MASTER_X86
// The processor must have AVX2, and the system must save its registers. xsimd 8 asks only the
// first.
bool can_use_avx2() {
#ifdef _MSC_VER
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    constexpr int avx_and_xsave = 1 << 28 | 1 << 27;
    constexpr unsigned both_register_sets = 0b110;
    return (basic[2] & avx_and_xsave) == avx_and_xsave &&
           (_xgetbv(0) & both_register_sets) == both_register_sets && (extended[1] & 1 << 5) != 0;
#else
    return __builtin_cpu_supports("avx2"); // This reads the system's XCR0 too.
#endif
}
#endif

} // namespace

std::vector<Kernels> usable_kernels() {
    std::vector<Kernels> usable;
#ifdef CINQUE_MASTER_X86
    if (can_use_avx2()) {
        usable.push_back(avx2_kernels());
    }
#endif
#if defined(CINQUE_MASTER_X86) || defined(CINQUE_MASTER_ARM)
    usable.push_back(baseline_kernels());
#endif
    usable.push_back(scalar_kernels());
    return usable;
}

} // namespace cinque::master
