// Where `match` and `merge` put their results.
#pragma once

#include "app/flags/flags.hpp"
#include "core/arena/report/match_page.hpp"
#include "core/system/files.hpp"

#include <optional>
#include <string>

namespace cinque::cli {

class ResultsOutput {
public:
    void add_flags(Flags& flags);

    // Call it before the work. Throws an Error for a file that could not be saved.
    void check_files(const std::optional<Path>& match_folder) const;
    // Give it to whatever counts the games.
    ResultCounter::Listener listener();
    void write(const MatchResults& results) const;

private:
    bool json_ = false;
    std::optional<std::string> csv_file_;
    std::optional<std::string> html_file_;
    MatchPage page_;
};

} // namespace cinque::cli
