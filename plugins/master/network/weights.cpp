#include "plugins/master/network/weights.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <span>
#include <stdexcept>
#include <vector>

namespace cinque::embedded {
std::string_view master_weights();
}

namespace cinque::master {
namespace {

// The file is this, its version and a line break, and then the structure's bytes.
constexpr std::string_view weights_kind = "Cinque Master weights ";
constexpr std::string_view weights_header = "Cinque Master weights 2\n";
constexpr std::string_view header_of_version_1 = "Cinque Master weights 1\n";
static_assert(std::endian::native == std::endian::little);
// Version 1 has one head for all situations, and nothing of segments.
constexpr std::size_t size_of_version_1 = offsetof(Weights, heads) + offsetof(Head, from_segments);
static_assert(offsetof(Weights, heads) == (line_count + 1) * sizeof(Channels));

bool are_within(std::span<const Channels> rows, int largest) {
    return std::all_of(rows.begin(), rows.end(), [largest](const Channels& row) {
        return std::all_of(row.begin(), row.end(),
                           [largest](int weight) { return std::abs(weight) <= largest; });
    });
}

bool is_moderate(const Head& head) {
    std::vector<float> all(sizeof(Head) / sizeof(float));
    std::memcpy(all.data(), &head, sizeof(Head));
    return std::all_of(all.begin(), all.end(), [](float each) { return std::abs(each) < 1e3F; });
}

// Larger numbers could overflow the evaluation.
bool is_in_range(const Weights& weights) {
    return are_within(weights.lines, largest_line_weight) &&
           are_within({&weights.bias, 1}, largest_line_weight) &&
           are_within(weights.segments.stones, largest_segment_weight) &&
           are_within(weights.segments.own, largest_segment_weight) &&
           are_within(weights.segments.foe, largest_segment_weight) &&
           std::all_of(weights.heads.begin(), weights.heads.end(), is_moderate);
}

} // namespace

std::unique_ptr<Weights> decode_weights(std::string_view bytes) {
    const bool is_current = bytes.starts_with(weights_header);
    if (!is_current && !bytes.starts_with(header_of_version_1)) {
        throw std::runtime_error(bytes.starts_with(weights_kind)
                                     ? "it is in the format of another version of Master"
                                     : "it is not a file of Master's weights");
    }
    bytes.remove_prefix(weights_header.size());
    const std::size_t size = is_current ? sizeof(Weights) : size_of_version_1;
    if (bytes.size() != size) {
        throw std::runtime_error(bytes.size() < size ? "it is cut short" : "it is too long");
    }
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), bytes.data(), size);
    if (!is_current) {
        std::fill(weights->heads.begin() + 1, weights->heads.end(), weights->heads.front());
    }
    if (!is_in_range(*weights)) {
        throw std::runtime_error("it holds a weight that is out of range");
    }
    return weights;
}

std::string encode_weights(const Weights& weights) {
    return std::string(weights_header)
        .append(reinterpret_cast<const char*>(&weights), sizeof(Weights));
}

std::unique_ptr<Weights> load_weights(const std::string& path) {
    try {
        std::ifstream file(std::filesystem::path(std::u8string(path.begin(), path.end())),
                           std::ios::binary);
        // One byte more than is right shows a file that is too long.
        std::string bytes(weights_header.size() + sizeof(Weights) + 1, '\0');
        file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
        if (!file.is_open() || file.bad()) {
            throw std::runtime_error("it cannot be read");
        }
        bytes.resize(static_cast<std::size_t>(file.gcount()));
        return decode_weights(bytes);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot use the weights in " + path + ": " + error.what());
    }
}

const Weights& shipped_weights() {
    static const std::unique_ptr<const Weights> weights =
        decode_weights(embedded::master_weights());
    return *weights;
}

} // namespace cinque::master
