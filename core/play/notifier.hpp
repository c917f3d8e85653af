// Tells the user about their stored files, without ever getting in the way of the game.
#pragma once

#include "core/text/error.hpp"

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace cinque {

class Notifier {
public:
    explicit Notifier(std::function<void(const Message&)> show) : show_(std::move(show)) {}

    void tell(const std::optional<Message>& notice) {
        if (notice && told_.insert(render(*notice)).second) {
            show_(*notice);
        }
    }

    // Returns whether `write` worked. On a full disk every write fails, and one notice is enough.
    bool try_write(const std::function<void()>& write) {
        try {
            write();
            return true;
        } catch (const Error& error) {
            if (!told_.contains(error.what()) && !std::exchange(write_failed_, true)) {
                tell(message("You can play on, but your games and settings may not be kept. {0}",
                             error.reason()));
            }
            return false;
        }
    }

private:
    std::function<void(const Message&)> show_;
    std::set<std::string> told_;
    bool write_failed_ = false;
};

} // namespace cinque
