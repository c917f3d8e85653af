#include "tests/support/run_program.hpp"

#include "core/text/error.hpp"
#include "tests/support/run_to_end.hpp"

namespace cinque::test {
namespace {

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    for (const char c : text) {
        if (c == '\n' && plain.ends_with('\r')) {
            plain.pop_back();
        }
        plain += c;
    }
    return plain;
}

} // namespace

ProgramRun run_program(const Command& command, std::string_view input) {
    const FinishedRun run = run_to_end(command, input, std::chrono::minutes(4));
    if (!run.status) {
        throw Error(verbatim(to_utf8(command.program) + " did not end.\n" + run.errors));
    }
    return {run.status->code, with_plain_line_ends(run.output), with_plain_line_ends(run.errors)};
}

ProgramRun run_cli(const std::vector<std::string>& arguments, std::string_view input,
                   const Path& folder) {
    return run_program({sibling_program("cinque-cli"), arguments, folder}, input);
}

std::ostream& operator<<(std::ostream& out, const ProgramRun& run) {
    return out << "exit code " << run.exit_code << "\noutput:\n"
               << run.output << "errors:\n"
               << run.errors;
}

} // namespace cinque::test
