#include "tests/support/run_to_end.hpp"

namespace cinque {

FinishedRun run_to_end(const Command& command, std::string_view input,
                       std::chrono::milliseconds limit) {
    ChildProcess child(command);
    child.write(input);
    child.close_input();
    return read_to_end(child, limit);
}

FinishedRun read_to_end(ChildProcess& child, std::chrono::milliseconds limit) {
    using namespace std::chrono_literals;
    constexpr std::size_t most_kept = 64 * mebibyte;
    const auto deadline = std::chrono::steady_clock::now() + limit;
    FinishedRun run;
    const auto collect = [&](std::chrono::milliseconds patience) {
        const ChildOutput arrived = child.read(patience);
        run.output.append(arrived.output, 0, most_kept - run.output.size());
        run.errors.append(arrived.errors, 0, most_kept - run.errors.size());
        return arrived.ended;
    };
    while (!run.status && std::chrono::steady_clock::now() < deadline) {
        if (collect(20ms)) {
            run.status = child.wait(20ms);
        }
    }
    child.kill();
    collect(0ms); // What it wrote to standard error after closing its output.
    return run;
}

} // namespace cinque
