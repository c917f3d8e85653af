// Where `match` and `merge` put their results.
#pragma once

#include "app/flags/flags.hpp"
#include "core/arena/results.hpp"

#include <optional>
#include <string>

namespace cinque::cli {

struct ResultsOutput {
    bool json = false;
    std::optional<std::string> csv_file;

    void add_flags(Flags& flags);
    void write(const MatchResults& results) const;
};

} // namespace cinque::cli
