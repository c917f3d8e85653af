#include "core/storage/save_queue.hpp"

#include "core/text/error.hpp"

#include <mutex>
#include <set>
#include <utility>
#include <vector>

namespace cinque {
namespace {

constexpr Milliseconds time_between_tries{2000};

} // namespace

struct SaveQueue::Job {
    std::string subject;
    Write write;
    bool is_snapshot = false;
};

// What the owner's thread and the writing thread share.
struct SaveQueue::Jobs {
    // Returns the first failure.
    std::optional<Message> write_all() {
        const std::scoped_lock one_round(round_mutex);
        std::optional<Message> problem;
        std::set<std::string> held_back;
        for (const auto& job : copy_of_waiting()) {
            try {
                if (!held_back.contains(job->subject)) {
                    finish(job, job->write());
                }
            } catch (const std::exception& failure) {
                const auto* const error = dynamic_cast<const Error*>(&failure);
                held_back.insert(job->subject);
                problem = problem.value_or(error ? error->reason() : verbatim(failure.what()));
            }
        }
        return problem;
    }

    std::vector<std::shared_ptr<const Job>> copy_of_waiting() {
        const std::scoped_lock lock(mutex);
        return waiting;
    }

    void finish(const std::shared_ptr<const Job>& job, Then then) {
        const std::scoped_lock lock(mutex);
        std::erase(waiting, job);
        if (then) {
            follow_ups.push_back(std::move(then));
        }
    }

    std::vector<Then> take_follow_ups() {
        const std::scoped_lock lock(mutex);
        return std::exchange(follow_ups, {});
    }

    std::mutex round_mutex;
    std::mutex mutex; // Guards the two lists, and is never held during a write.
    std::vector<std::shared_ptr<const Job>> waiting;
    std::vector<Then> follow_ups;
};

SaveQueue::SaveQueue(Executor& executor)
    : jobs_(std::make_shared<Jobs>()), writing_(executor), retry_(executor) {}

SaveQueue::~SaveQueue() {
    jobs_->write_all();
    // A round that has yet to start must not write on behalf of an owner that is gone.
    const std::scoped_lock lock(jobs_->round_mutex, jobs_->mutex);
    jobs_->waiting.clear();
}

void SaveQueue::add(std::string subject, Write write) {
    push({std::move(subject), std::move(write)});
}

void SaveQueue::add_snapshot(std::string subject, Write write) {
    push({std::move(subject), std::move(write), true});
}

bool SaveQueue::flush() {
    writing_.cancel();
    has_untried_jobs_ = false;
    end_round(jobs_->write_all());
    return !problem_;
}

void SaveQueue::push(Job job) {
    {
        const std::scoped_lock lock(jobs_->mutex);
        std::erase_if(jobs_->waiting, [&job](const auto& earlier) {
            return job.is_snapshot && earlier->is_snapshot && earlier->subject == job.subject;
        });
        jobs_->waiting.push_back(std::make_shared<const Job>(std::move(job)));
    }
    has_untried_jobs_ = true;
    if (!writing_.is_running()) {
        start_round();
    }
}

void SaveQueue::start_round() {
    retry_.cancel();
    has_untried_jobs_ = false;
    writing_.run([jobs = jobs_](const StopSignal&) { return jobs->write_all(); },
                 [this](std::optional<Message> problem) { end_round(std::move(problem)); });
}

void SaveQueue::end_round(std::optional<Message> problem) {
    problem_ = std::move(problem);
    if (has_untried_jobs_) {
        start_round();
    } else if (problem_) {
        retry_.start(time_between_tries, [this] { start_round(); });
    }
    for (const Then& then : jobs_->take_follow_ups()) {
        then();
    }
    round_ended_.emit();
}

} // namespace cinque
