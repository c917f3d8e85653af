#include "app/cli/arena/results_output.hpp"

#include "core/arena/report/findings.hpp"
#include "core/arena/report/report.hpp"
#include "core/system/output_path.hpp"

#include <iostream>

namespace cinque::cli {
namespace {

// The match creates its folder, and those above it, before any game.
bool is_in_new_folder(const Path& file, const std::optional<Path>& match_folder) {
    std::error_code error;
    if (!match_folder || !file.has_parent_path() || exists(file.parent_path(), error)) {
        return false;
    }
    const Path way =
        absolute(*match_folder, error)
            .lexically_normal()
            .lexically_relative(absolute(file, error).parent_path().lexically_normal());
    return !way.empty() && *way.begin() != "..";
}

} // namespace

void ResultsOutput::add_flags(Flags& flags) {
    flags.toggle({"--json", "", "Print the results as JSON"}, json_);
    flags.text({"--csv", "FILE", "Also save the standings as a CSV table"}, csv_file_);
    flags.text({"--html", "FILE", "Also save a web page with the results and the games"},
               html_file_);
}

void ResultsOutput::check_files(const std::optional<Path>& match_folder) const {
    for (const std::optional<std::string>& file : {csv_file_, html_file_}) {
        if (file && !is_in_new_folder(to_path(*file), match_folder)) {
            check_writable(to_path(*file));
        }
    }
}

ResultCounter::Listener ResultsOutput::listener() {
    return html_file_ ? page_.listener() : nullptr;
}

void ResultsOutput::write(const MatchResults& results) const {
    std::cout << (json_ ? json_report(results) : text_report(results)) << std::flush;
    for (const Message& warning : warnings(results)) {
        std::cerr << render(message("Warning: {0}", warning)) << '\n';
    }
    if (csv_file_) {
        write_file(to_path(*csv_file_), csv_report(results));
    }
    if (html_file_) {
        write_file(to_path(*html_file_), page_.html(results));
    }
}

} // namespace cinque::cli
