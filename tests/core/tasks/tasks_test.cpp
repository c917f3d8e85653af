#include "core/storage/save_queue.hpp"
#include "core/tasks/background_task.hpp"
#include "core/text/error.hpp"
#include "tests/support/manual_executor.hpp"

#include <gmock/gmock.h>

#include <new>

namespace cinque::test {
namespace {

TEST(ABackgroundTask, DropsTheProgressAndTheResultOfWorkThatWasReplaced) {
    ManualExecutor executor;
    BackgroundTask task(executor);
    std::string heard;
    const auto run = [&](char name) {
        task.run(
            [&heard, name](const StopSignal&, const Post& post) {
                post([&heard, name] { heard += name; });
                return name;
            },
            [&heard](char result) {
                heard += {result, '!'};
            },
            Milliseconds(1));
    };
    run('a');
    executor.run_one();
    run('b');
    executor.pass(Milliseconds(1));
    EXPECT_EQ(heard, "bb!");
    EXPECT_FALSE(task.is_running());
}

TEST(ABackgroundTask, TellsItsOwnerThatMemoryRanOut) {
    ManualExecutor executor;
    std::string told;
    BackgroundTask task(executor, [&told](const Message& reason) { told = render(reason); });
    task.run([](const StopSignal&) -> int { throw std::bad_alloc(); }, [](int) { FAIL(); });
    executor.pass({});
    EXPECT_EQ(told, "There is not enough memory.");
    EXPECT_FALSE(task.is_running());
}

TEST(ASubscription, EndsWithItsOwner) {
    Signal<int> signal;
    int sum = 0;
    const Subscription kept = signal.listen([&sum](int value) { sum += value; });
    std::optional gone = signal.listen([&sum](int value) { sum += 10 * value; });
    signal.emit(1);
    gone.reset();
    signal.emit(2);
    EXPECT_EQ(sum, 13);
}

class ASaveQueue : public testing::Test {
protected:
    // A capital letter fails while the disk is full.
    SaveQueue::Write write(char letter) {
        return [this, letter] {
            if (is_full && letter < 'a') {
                throw Error(verbatim("The disk is full."));
            }
            written += letter;
            return SaveQueue::Then();
        };
    }

    bool is_full = false;
    std::string written;
    ManualExecutor executor;
    SaveQueue saves{executor};
};

TEST_F(ASaveQueue, WritesNothingOnItsOwnersThreadAndOnlyTheNewestSnapshot) {
    saves.add_snapshot("games", write('a'));
    saves.add("games", write('b'));
    saves.add_snapshot("games", write('c'));
    EXPECT_EQ(written, "");
    executor.pass({});
    EXPECT_EQ(written, "bc");
}

TEST_F(ASaveQueue, HoldsBackOnlyTheSubjectThatFailsAndKeepsTrying) {
    is_full = true;
    saves.add("games", write('A'));
    saves.add("games", write('b'));
    saves.add("scores", write('c'));
    executor.pass(std::chrono::minutes(1));
    EXPECT_EQ(written, "c");
    EXPECT_EQ(render(saves.problem().value()), "The disk is full.");
    EXPECT_FALSE(saves.flush());
    is_full = false;
    executor.pass(std::chrono::seconds(2));
    EXPECT_EQ(written, "cAb");
    EXPECT_FALSE(saves.problem());
}

} // namespace
} // namespace cinque::test
