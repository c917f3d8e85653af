#include "plugins/master/network/kernels.hpp"

#if defined(CINQUE_MASTER_X86) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace cinque::master {
namespace {

#ifdef CINQUE_MASTER_X86
// The processor must have the instructions, and the system must save their registers. xsimd 8 asks
// only the first.
#ifdef _MSC_VER
bool can_use(unsigned extended_features, unsigned register_sets) {
    int basic[4];
    int extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    constexpr int avx_and_xsave = 1 << 28 | 1 << 27;
    return (basic[2] & avx_and_xsave) == avx_and_xsave &&
           (_xgetbv(0) & register_sets) == register_sets &&
           (static_cast<unsigned>(extended[1]) & extended_features) == extended_features;
}

bool can_use_avx2() {
    return can_use(1U << 5, 0b110);
}

bool can_use_avx512() {
    constexpr unsigned f_dq_cd_bw_and_vl = 1U << 16 | 1U << 17 | 1U << 28 | 1U << 30 | 1U << 31;
    return can_use(f_dq_cd_bw_and_vl, 0b1110'0110);
}
#else
// These read the system's XCR0 too.
bool can_use_avx2() {
    return __builtin_cpu_supports("avx2");
}

bool can_use_avx512() {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
           __builtin_cpu_supports("avx512dq");
}
#endif
#endif

} // namespace

std::vector<Kernels> usable_kernels() {
    std::vector<Kernels> usable;
#ifdef CINQUE_MASTER_X86
    if (can_use_avx512()) {
        usable.push_back(avx512_kernels());
    }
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
