// Tells listeners of an event, each for as long as it keeps its subscription. Used on one thread.
#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace cinque {

// Make it a member of the listener, so that no call reaches an object that is gone.
using Subscription = std::shared_ptr<const void>;

template <class... Arguments>
class Signal {
public:
    using Listener = std::function<void(Arguments...)>;

    [[nodiscard]] Subscription listen(Listener listener) {
        std::erase_if(listeners_, [](const auto& other) { return other.expired(); });
        const auto held = std::make_shared<const Listener>(std::move(listener));
        listeners_.emplace_back(held);
        return held;
    }

    // In the order in which they subscribed.
    void emit(const Arguments&... arguments) const {
        // A copy, because a listener may subscribe another.
        for (const auto& subscribed : std::vector(listeners_)) {
            if (const auto listener = subscribed.lock()) {
                (*listener)(arguments...);
            }
        }
    }

private:
    std::vector<std::weak_ptr<const Listener>> listeners_;
};

} // namespace cinque
