// tune.json, from which a tuning run goes on where it stopped. docs/tuning.md describes it.
#pragma once

#include "core/system/file_lock.hpp"
#include "core/tuning/spsa.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace cinque {

// All that must stay the same when a run goes on, under names that a user can be shown.
using TuningTerms = std::map<std::string, std::string>;

struct TuningProgress {
    SpsaState spsa;
    std::int64_t forfeits = 0;
};

// Holds the folder's lock while it lives.
class TuningFile {
public:
    // Creates the folder. Throws an Error if another run is using it.
    TuningFile(const Path& folder, TuningTerms terms, std::vector<VariedOption> options);

    // Nothing for a new run. Throws an Error if the file is damaged or has other terms.
    [[nodiscard]] std::optional<TuningProgress> load() const;
    void save(const TuningProgress& progress) const;

private:
    Path file_;
    TuningTerms terms_;
    std::vector<VariedOption> options_;
    std::optional<FileLock> lock_;
};

} // namespace cinque
