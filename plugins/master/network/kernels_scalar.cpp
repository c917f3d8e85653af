// Compiled without vector instructions: the reference for the others, and the last resort.
#include "plugins/master/network/kernel_loops.hpp"

#include <algorithm>

namespace cinque::master {
namespace {

// A vector of one lane.
template <class Number>
struct Lane {
    static constexpr std::size_t size = 1;

    Lane() = default;
    template <class Wider>
    explicit Lane(Wider number) : value(static_cast<Number>(number)) {}

    static Lane load_aligned(const Number* source) { return Lane(*source); }
    void store_aligned(Number* target) const { *target = value; }

    friend Lane operator+(Lane a, Lane b) { return Lane(a.value + b.value); }
    friend Lane operator-(Lane a, Lane b) { return Lane(a.value - b.value); }
    friend Lane operator*(Lane a, Lane b) { return Lane(a.value * b.value); }
    friend Lane min(Lane a, Lane b) { return Lane(std::min(a.value, b.value)); }
    friend Lane max(Lane a, Lane b) { return Lane(std::max(a.value, b.value)); }
    Lane operator>>(int count) const { return Lane(value >> count); }

    Number value;
};

} // namespace

Kernels scalar_kernels() {
    return KernelLoops<Lane<std::int16_t>, Lane<float>>::named("scalar");
}

} // namespace cinque::master
