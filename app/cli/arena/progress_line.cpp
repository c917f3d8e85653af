#include "app/cli/arena/progress_line.hpp"

#include "core/arena/report/progress.hpp"
#include "core/system/interrupt.hpp"
#include "core/system/terminal.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>
#include <iostream>

namespace cinque::cli {

void ProgressLine::follow(const std::function<void()>& work, MatchControl& control,
                          const std::function<Progress()>& progress) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    const std::int64_t done_before = progress().done;
    const bool on_terminal = error_terminal_width().has_value();
    std::chrono::steady_clock::duration next_showing = on_terminal ? 0s : 1s;

    catch_interrupts();
    std::future<void> running = std::async(std::launch::async, work);
    while (running.wait_for(25ms) != std::future_status::ready) {
        if (was_interrupted()) {
            control.stop();
            // No thread can be ended from outside, and the finished games are saved already.
            if (running.wait_for(15s) != std::future_status::ready) {
                say(render(message("A player in this process does not stop. Leaving without it.")));
                std::_Exit(1);
            }
            break;
        }
        const auto elapsed = std::chrono::steady_clock::now() - start;
        if (elapsed >= next_showing) {
            const Progress now = progress();
            show(now, time_left(now.done - done_before, elapsed, now.total - now.done,
                                now.may_end_sooner));
            // A log gets fewer lines as the match grows long.
            next_showing = on_terminal ? elapsed + 200ms : std::min(2 * elapsed, elapsed + 30s);
        }
    }
    const std::lock_guard lock(mutex_);
    erase();
    running.get();
}

void ProgressLine::say(const std::string& line) {
    const std::lock_guard lock(mutex_);
    erase();
    std::cerr << line + '\n';
}

void ProgressLine::show(const Progress& now, const Message& time_left) {
    std::string line = std::to_string(now.done) + '/' + std::to_string(now.total);
    for (const Message& part : {time_left, now.detail}) {
        line += part.empty() ? "" : "  " + render(part);
    }
    const std::optional<int> width = error_terminal_width();
    if (!width) {
        say(line);
        return;
    }
    constexpr std::int64_t bar_length = 20;
    std::string bar(
        static_cast<std::size_t>(bar_length * now.done / std::max<std::int64_t>(now.total, 1)),
        '#');
    bar.resize(bar_length, '-');
    line = '[' + bar + "] " + line;

    // A line that wraps could not be drawn over.
    const std::lock_guard lock(mutex_);
    line.resize(std::min(std::max(line.size(), drawn_), static_cast<std::size_t>(*width - 1)), ' ');
    drawn_ = line.size();
    std::cerr << '\r' + line;
}

void ProgressLine::erase() {
    if (drawn_ > 0) {
        std::cerr << '\r' + std::string(drawn_, ' ') + '\r';
        drawn_ = 0;
    }
}

} // namespace cinque::cli
