#include "plugins/master/search/hash_table.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <new>

namespace cinque::master {
namespace {

constexpr float steps_per_depth = 4;
constexpr unsigned generations = 64;
constexpr auto relaxed = std::memory_order_relaxed;

struct Packed {
    Cell move;
    std::int16_t score;
    std::int16_t estimate;
    std::uint8_t depth;
    std::uint8_t generation_and_bound;

    [[nodiscard]] Bound bound() const { return static_cast<Bound>(generation_and_bound % 4); }
    [[nodiscard]] unsigned generation() const { return generation_and_bound / 4U; }

    // How much it would hurt to lose it. A proof is worth a deep search.
    [[nodiscard]] int worth(unsigned current_generation) const {
        const auto age = static_cast<int>((current_generation - generation()) % generations);
        return depth + (is_proven(score) ? 12 : 0) - 8 * age;
    }
};

} // namespace

void HashTable::reset(std::size_t bytes) {
    buckets_ = {};
    memory_.reset(); // First, so that the two never add up.
    const std::size_t count = std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1));
    // The system zeroes calloc's pages as they are first used, so no stop has to wait for it.
    std::size_t space = (count + 1) * sizeof(Bucket);
    memory_.reset(std::calloc(space, 1));
    void* start = memory_.get();
    if (start == nullptr) {
        throw std::bad_alloc();
    }
    std::align(alignof(Bucket), count * sizeof(Bucket), start, space);
    buckets_ = {static_cast<Bucket*>(start), count};
    generation_ = 0;
}

void HashTable::age() {
    generation_ = static_cast<std::uint8_t>((generation_ + 1U) % generations);
}

std::optional<Finding> HashTable::find(std::uint64_t hash) const {
    for (const Entry& entry : buckets_[hash & (buckets_.size() - 1)]) {
        const std::uint64_t data = entry.data.load(relaxed);
        if ((entry.check.load(relaxed) ^ data) == hash) {
            const auto packed = std::bit_cast<Packed>(data);
            return Finding{packed.move, packed.score, packed.estimate,
                           static_cast<float>(packed.depth) / steps_per_depth, packed.bound()};
        }
    }
    return std::nullopt;
}

void HashTable::store(std::uint64_t hash, Finding finding) {
    Packed fresh{
        finding.move, static_cast<std::int16_t>(finding.score),
        static_cast<std::int16_t>(finding.estimate),
        static_cast<std::uint8_t>(std::clamp(finding.depth * steps_per_depth + 0.5F, 0.0F, 255.0F)),
        static_cast<std::uint8_t>(generation_ * 4U + static_cast<unsigned>(finding.bound))};

    Bucket& bucket = buckets_[hash & (buckets_.size() - 1)];
    Entry* victim = bucket.data();
    int least_worth = std::numeric_limits<int>::max();
    for (Entry& entry : bucket) {
        const std::uint64_t data = entry.data.load(relaxed);
        const auto old = std::bit_cast<Packed>(data);
        if ((entry.check.load(relaxed) ^ data) == hash) {
            const bool is_much_deeper = old.worth(generation_) > fresh.depth + 8;
            if (!is_proven(fresh.score) && (is_proven(old.score) || is_much_deeper)) {
                return;
            }
            fresh.move = fresh.move == no_cell ? old.move : fresh.move;
            victim = &entry;
            break;
        }
        const int worth = data == 0 ? std::numeric_limits<int>::min() : old.worth(generation_);
        if (worth < least_worth) {
            least_worth = worth;
            victim = &entry;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(fresh);
    victim->check.store(hash ^ data, relaxed);
    victim->data.store(data, relaxed);
}

} // namespace cinque::master
