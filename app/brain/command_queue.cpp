#include "app/brain/command_queue.hpp"

#include "core/players/protocol/vocabulary.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace cinque::brain {

using namespace std::chrono_literals;

struct CommandQueue::Shared {
    static constexpr std::size_t capacity = 10'000;

    void read_all(const PrivateStreams& streams) {
        protocol::LineReader reader;
        for (bool is_open = true; is_open;) {
            const std::string bytes = streams.read();
            reader.feed(bytes);
            if (bytes.empty()) {
                reader.finish_line();
            }
            is_open = deliver(reader) && !bytes.empty();
            arrived.notify_one();
        }
    }

    // False after END.
    bool deliver(protocol::LineReader& reader) {
        std::unique_lock lock(mutex);
        progressed.wait(lock, [&] { return commands.size() < capacity; });
        while (std::optional<protocol::RawLine> line = reader.next()) {
            const std::string command = protocol::split_first_word(line->text).first;
            if (command == "end") {
                return false;
            }
            if (command == "yxstop") {
                std::exchange(stop, std::make_shared<StopSignal>())->move_now();
            } else {
                commands.push_back({std::move(*line), stop});
            }
        }
        return true;
    }

    [[noreturn]] void exit_when_stalled() {
        std::unique_lock lock(mutex);
        is_closed = true;
        arrived.notify_one();
        // Loading a plugin may take its time.
        progressed.wait_for(lock, 30s, [&] { return calls > 0; });
        while (true) {
            const auto has_moved_on = [&, seen = calls] { return calls != seen; };
            if (!progressed.wait_for(lock, 300ms, has_moved_on)) {
                stop->abandon();
                if (!progressed.wait_for(lock, 900ms, has_moved_on)) {
                    std::_Exit(EXIT_SUCCESS);
                }
            }
        }
    }

    std::mutex mutex;
    std::condition_variable arrived;
    std::condition_variable progressed;
    std::deque<QueuedCommand> commands;
    std::shared_ptr<StopSignal> stop = std::make_shared<StopSignal>();
    std::uint64_t calls = 0; // Of next().
    bool is_closed = false;
};

CommandQueue::CommandQueue(const PrivateStreams& streams) : shared_(std::make_shared<Shared>()) {
    // Detached, because nothing can wake a thread that waits for standard input.
    std::thread([shared = shared_, streams] {
        shared->read_all(streams);
        shared->exit_when_stalled();
    }).detach();
}

std::optional<QueuedCommand> CommandQueue::next() {
    std::unique_lock lock(shared_->mutex);
    ++shared_->calls;
    shared_->progressed.notify_one();
    shared_->arrived.wait(lock, [&] { return !shared_->commands.empty() || shared_->is_closed; });
    if (shared_->commands.empty()) {
        return std::nullopt;
    }
    QueuedCommand command = std::move(shared_->commands.front());
    shared_->commands.pop_front();
    return command;
}

} // namespace cinque::brain
