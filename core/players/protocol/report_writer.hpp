// A player's reports as the lines that the manager understands: Cinque's own, Yixin-Board's, or a
// MESSAGE for people to read.
#pragma once

#include <cinque/request.hpp>

#include <chrono>
#include <map>
#include <string>
#include <vector>

namespace cinque::protocol {

// What the manager has asked for.
struct ReportStyle {
    bool cinque = false;         // MESSAGE cinque-report
    bool words = true;           // MESSAGE depth 8, ...
    bool yixin_realtime = false; // MESSAGE REALTIME, which Yixin-Board draws on its board.
    bool yixin_blocks = false;   // INFO PV 0 to INFO PV DONE

    [[nodiscard]] bool is_silent() const {
        return !cinque && !words && !yixin_realtime && !yixin_blocks;
    }
};

// Serves one move. Lines for people are held back so that they come a few times a second at most.
class ReportWriter {
public:
    ReportWriter(ReportStyle style, int size) : style_(style), size_(size) {}

    std::vector<std::string> take(const Report& report);

    // The lines that are still held back, to be sent before the move.
    std::vector<std::string> finish();

private:
    [[nodiscard]] std::string line_for_people(const Report& report) const;

    ReportStyle style_;
    int size_;
    std::map<int, Report> held_; // By rank.
    std::chrono::steady_clock::time_point written_at_ = std::chrono::steady_clock::now();
};

} // namespace cinque::protocol
