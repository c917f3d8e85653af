// Counts the bytes that this program holds through `new`. For one thread.
#pragma once

#include <cstddef>
#include <functional>

namespace cinque::test {

// The most that was held at once during `work`, beyond what was held before.
std::size_t peak_heap_bytes(const std::function<void()>& work);

} // namespace cinque::test
