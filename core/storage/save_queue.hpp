// Writes the user's files in the background, and keeps trying those that fail. Used on one thread.
#pragma once

#include "core/tasks/background_task.hpp"
#include "core/tasks/signal.hpp"
#include "core/tasks/timer.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace cinque {

class SaveQueue {
public:
    // What to do on the owner's thread after a write. It may be empty.
    using Then = std::function<void()>;
    // Runs on another thread, so it must own what it uses. It throws an Error to be tried again.
    using Write = std::function<Then()>;

    explicit SaveQueue(Executor& executor);
    SaveQueue(const SaveQueue&) = delete;
    SaveQueue& operator=(const SaveQueue&) = delete;
    // Tries once more what is left.
    ~SaveQueue();

    // The writes of one subject happen in order: one that fails holds back those after it.
    void add(std::string subject, Write write);
    // The same for a write that makes the subject's earlier snapshots needless.
    void add_snapshot(std::string subject, Write write);

    // Tries all that is left, and waits for it. Returns whether everything is saved.
    bool flush();
    // Why something is unsaved, until it has been saved.
    [[nodiscard]] const std::optional<Message>& problem() const { return problem_; }

    // Called after each round of writing.
    [[nodiscard]] Subscription listen(std::function<void()> listener) {
        return round_ended_.listen(std::move(listener));
    }

private:
    struct Job;
    struct Jobs;

    void push(Job job);
    void start_round();
    void end_round(std::optional<Message> problem);

    std::shared_ptr<Jobs> jobs_;
    BackgroundTask writing_;
    Timer retry_;
    bool has_untried_jobs_ = false;
    std::optional<Message> problem_;
    Signal<> round_ended_;
};

} // namespace cinque
