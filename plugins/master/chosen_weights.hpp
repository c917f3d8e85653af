// The weights that a player's `weights` option names.
#pragma once

#include "plugins/master/network/weights.hpp"

#include <memory>
#include <string>

namespace cinque::master {

class ChosenWeights {
public:
    // `file` is UTF-8. Empty is the shipped weights.
    explicit ChosenWeights(const std::string& file)
        : loaded_(file.empty() ? nullptr : load_weights(file)) {}

    [[nodiscard]] const Weights& get() const { return loaded_ ? *loaded_ : shipped_weights(); }

private:
    std::unique_ptr<const Weights> loaded_;
};

} // namespace cinque::master
