#include "app/brain/manager_output.hpp"

#include "core/players/protocol/line_reader.hpp"
#include "core/players/protocol/vocabulary.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace cinque::brain {
namespace {

void relay_lines(const CapturedOutput& captured, const ManagerOutput& output) {
    protocol::LineReader reader;
    for (bool is_open = true; is_open;) {
        const std::string bytes = captured.read();
        is_open = !bytes.empty();
        reader.feed(bytes);
        if (!is_open) {
            reader.finish_line();
        }
        while (const std::optional<protocol::RawLine> line = reader.next()) {
            output.debug(line->text);
        }
    }
}

} // namespace

void ManagerOutput::say(const std::string& line) const {
    const std::scoped_lock lock(*mutex_);
    streams_.write(line + '\n');
}

void ManagerOutput::debug(std::string_view text) const {
    say("DEBUG " + protocol::one_line(text, 4000));
}

StrayOutputRelay::StrayOutputRelay(const ManagerOutput& output) {
    std::packaged_task<void()> relay(
        [captured = captured_, output] { relay_lines(captured, output); });
    finished_ = relay.get_future();
    // Detached, because a process that the plugin started may keep the pipe open for ever.
    std::thread(std::move(relay)).detach();
}

StrayOutputRelay::~StrayOutputRelay() {
    captured_.release();
    finished_.wait_for(std::chrono::milliseconds(500));
}

} // namespace cinque::brain
