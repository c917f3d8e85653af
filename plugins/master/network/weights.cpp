#include "plugins/master/network/weights.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <vector>

namespace cinque::embedded {
std::string_view master_weights();
}

namespace cinque::master {
namespace {

// The file is this line and then the structure's bytes.
constexpr std::string_view weights_kind = "Cinque Master weights ";
constexpr std::string_view weights_header = "Cinque Master weights 1\n";
static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(Weights) == (line_count + 1) * sizeof(Channels) + sizeof(Head));

// Larger numbers could overflow the evaluation.
bool is_in_range(const Weights& weights) {
    const auto fits = [](const Channels& channels) {
        return std::all_of(channels.begin(), channels.end(),
                           [](int weight) { return std::abs(weight) <= largest_line_weight; });
    };
    std::vector<float> head(sizeof(Head) / sizeof(float));
    std::memcpy(head.data(), &weights.head, sizeof(Head));
    return fits(weights.bias) && std::all_of(weights.lines.begin(), weights.lines.end(), fits) &&
           std::all_of(head.begin(), head.end(), [](float each) { return std::abs(each) < 1e3F; });
}

} // namespace

std::unique_ptr<Weights> decode_weights(std::string_view bytes) {
    if (!bytes.starts_with(weights_header)) {
        throw std::runtime_error(bytes.starts_with(weights_kind)
                                     ? "it is in the format of another version of Master"
                                     : "it is not a file of Master's weights");
    }
    bytes.remove_prefix(weights_header.size());
    if (bytes.size() != sizeof(Weights)) {
        throw std::runtime_error(bytes.size() < sizeof(Weights) ? "it is cut short"
                                                                : "it is too long");
    }
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), bytes.data(), sizeof(Weights));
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
