// A shuffle that is the same on every system, which std::shuffle is not.
#pragma once

#include <cinque/random.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace cinque {

template <class Item>
void shuffle_with(std::vector<Item>& items, Random random) {
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[random.below(left)]);
    }
}

} // namespace cinque
