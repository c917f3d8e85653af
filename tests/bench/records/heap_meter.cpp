#include "tests/bench/records/heap_meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

// Each block starts with its size.
union alignas(std::max_align_t) BlockHeading {
    std::size_t size;
};

// The global operators leave no other place for them.
std::size_t held_bytes = 0;
std::size_t most_bytes = 0;

} // namespace

void* operator new(std::size_t size) {
    auto* const heading = static_cast<BlockHeading*>(std::malloc(sizeof(BlockHeading) + size));
    if (heading == nullptr) {
        throw std::bad_alloc();
    }
    heading->size = size;
    most_bytes = std::max(most_bytes, held_bytes += size);
    return heading + 1;
}

void operator delete(void* block) noexcept {
    if (block != nullptr) {
        BlockHeading* const heading = static_cast<BlockHeading*>(block) - 1;
        held_bytes -= heading->size;
        std::free(heading);
    }
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

std::size_t cinque::test::peak_heap_bytes(const std::function<void()>& work) {
    const std::size_t before = most_bytes = held_bytes;
    work();
    return most_bytes - before;
}
