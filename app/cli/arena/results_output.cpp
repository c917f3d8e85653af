#include "app/cli/arena/results_output.hpp"

#include "core/arena/report/findings.hpp"
#include "core/arena/report/report.hpp"
#include "core/system/files.hpp"

#include <iostream>

namespace cinque::cli {

void ResultsOutput::add_flags(Flags& flags) {
    flags.toggle({"--json", "", "Print the results as JSON"}, json);
    flags.text({"--csv", "FILE", "Also save the standings as a CSV table"}, csv_file);
}

void ResultsOutput::write(const MatchResults& results) const {
    std::cout << (json ? json_report(results) : text_report(results)) << std::flush;
    for (const Message& warning : warnings(results)) {
        std::cerr << render(message("Warning: {0}", warning)) << '\n';
    }
    if (csv_file) {
        write_file(to_path(*csv_file), csv_report(results));
    }
}

} // namespace cinque::cli
