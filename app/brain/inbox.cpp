#include "app/brain/inbox.hpp"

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

struct Inbox::Shared {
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
        progressed.wait(lock, [&] { return orders.size() < capacity; });
        while (std::optional<protocol::Line> line = reader.next()) {
            const std::string command = protocol::split_first_word(line->text).first;
            if (command == "end") {
                return false;
            }
            if (command == "yxstop") {
                std::exchange(stop, std::make_shared<StopSignal>())->move_now();
            } else {
                orders.push_back({std::move(*line), stop});
            }
        }
        return true;
    }

    [[noreturn]] void see_out() {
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
    std::deque<Order> orders;
    std::shared_ptr<StopSignal> stop = std::make_shared<StopSignal>();
    std::uint64_t calls = 0; // Of next().
    bool is_closed = false;
};

Inbox::Inbox(const PrivateStreams& streams) : shared_(std::make_shared<Shared>()) {
    // Detached, because nothing can wake a thread that waits for standard input.
    std::thread([shared = shared_, streams] {
        shared->read_all(streams);
        shared->see_out();
    }).detach();
}

std::optional<Order> Inbox::next() {
    std::unique_lock lock(shared_->mutex);
    ++shared_->calls;
    shared_->progressed.notify_one();
    shared_->arrived.wait(lock, [&] { return !shared_->orders.empty() || shared_->is_closed; });
    if (shared_->orders.empty()) {
        return std::nullopt;
    }
    Order order = std::move(shared_->orders.front());
    shared_->orders.pop_front();
    return order;
}

} // namespace cinque::brain
