#include "core/analysis/analyst.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "tests/support/diagram.hpp"

#include <gmock/gmock.h>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace cinque::test {
namespace {

// Real threads, without the window. Delays take no time.
class PlainExecutor final : public Executor {
public:
    void in_background(Task work, Task done) override {
        ++working_;
        threads_.push_back(std::async(std::launch::async, [this, work, done] {
            work();
            post([this, done] {
                --working_;
                done();
            });
        }));
    }

    void after(Milliseconds /*delay*/, Task task) override { post(std::move(task)); }

    void post(Task task) override {
        const std::scoped_lock lock(mutex_);
        tasks_.push_back(std::move(task));
        posted_.notify_one();
    }

    [[nodiscard]] Instant now() const override { return {}; }
    [[nodiscard]] bool is_idle() const { return working_ == 0; }

    // Returns false if nothing more happens.
    bool run_until(const std::function<bool()>& condition) {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        while (!condition()) {
            std::unique_lock lock(mutex_);
            if (!posted_.wait_until(lock, deadline, [this] { return !tasks_.empty(); })) {
                return false;
            }
            const Task task = std::move(tasks_.front());
            tasks_.pop_front();
            lock.unlock();
            task();
        }
        return true;
    }

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<Task> tasks_;
    int working_ = 0;
    std::vector<std::future<void>> threads_;
};

TEST(AnalystOnThreads, FollowsAGameWithMasterAndLeavesNoWorkOnceClosed) {
    PlainExecutor executor;
    {
        Analyst analyst(
            executor, [](const PlayerChoice& choice) { return make_player(choice); },
            {resolve_player("master,threads=2,hash=1")}, [] {});
        for (Game game = game_of("c3 h8 m4 g10 h9"); game.can_undo(); game.undo()) {
            analyst.follow(game.position());
            ASSERT_TRUE(executor.run_until(
                [&] { return analyst.lines().size() == 3 && analyst.lines()[0].depth >= 3; }));
        }
        EXPECT_FALSE(executor.is_idle());
    }
    EXPECT_TRUE(executor.run_until([&] { return executor.is_idle(); }));
}

} // namespace
} // namespace cinque::test
