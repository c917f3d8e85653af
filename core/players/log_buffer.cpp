#include "core/players/log_buffer.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <utility>

namespace cinque {
namespace {

std::size_t bytes_of(const LogLine& line) {
    return sizeof line + line.player.size() + line.text.size();
}

} // namespace

struct LogBuffer::Store {
    void add(LogLine line) {
        const std::scoped_lock lock(mutex);
        line.number = ++count;
        bytes += bytes_of(lines.emplace_back(std::move(line)));
        while (bytes > max_bytes && lines.size() > 1) {
            bytes -= bytes_of(lines.front());
            lines.pop_front();
        }
    }

    std::mutex mutex;
    std::deque<LogLine> lines;
    std::size_t max_bytes = 0;
    std::size_t bytes = 0;
    std::uint64_t count = 0;
};

LogBuffer::LogBuffer(std::size_t max_bytes) : store_(std::make_shared<Store>()) {
    store_->max_bytes = max_bytes;
}

Log LogBuffer::sink(std::string player) const {
    return [store = store_, name = std::move(player)](LogSource source, std::string_view text) {
        store->add({0, name, source, std::string(text.substr(0, store->max_bytes))});
    };
}

std::vector<LogLine> LogBuffer::lines(std::uint64_t after) const {
    const std::scoped_lock lock(store_->mutex);
    const auto first = std::ranges::upper_bound(store_->lines, after, {}, &LogLine::number);
    return {first, store_->lines.end()};
}

std::string LogBuffer::text() const {
    std::string all;
    for (const LogLine& line : lines()) {
        all += format_log_line(line) + '\n';
    }
    return all;
}

void LogBuffer::clear() {
    const std::scoped_lock lock(store_->mutex);
    store_->lines.clear();
    store_->bytes = 0;
}

std::string format_log_line(const LogLine& line) {
    std::string text = line.player.empty() ? "" : line.player + ' ';
    switch (line.source) {
    case LogSource::sent:
        return text + "> " + line.text;
    case LogSource::received:
        return text + "< " + line.text;
    case LogSource::player:
        break;
    }
    return text + "  " + line.text;
}

} // namespace cinque
