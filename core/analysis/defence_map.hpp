// Under a threat: every point that holds, and how soon each other loses. The judge values each one.
#pragma once

#include "core/judge/judge.hpp"
#include "core/tasks/background_task.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace cinque {

// Each free point is in one of the three lists, unless there is no threat.
struct DefenceMap {
    Stone side = Stone::black; // To move.
    int threat = 0; // If that side did nothing, it would lose within so many moves. 0: no threat.
    std::vector<Candidate> holding{}; // Not proven to lose. The best first.
    std::vector<Candidate> losing{};  // The longest defence first.
    std::vector<Point> unchecked{};
    // What most of the losing points are worth, which are those that ignore the threat.
    std::optional<Value> usual_loss{};

    // The point's move if it holds, or if it loses otherwise than most. Else null.
    [[nodiscard]] const Candidate* find_notable(Point point) const;
};

// Maps whichever position it is told to follow, in the background. Used on one thread.
class DefenceMapper {
public:
    // `changed` is never called from within follow().
    DefenceMapper(Executor& executor, std::shared_ptr<Judge> judge, std::function<void()> changed);

    // Of a game that is not over. Without a position, it rests.
    void follow(std::optional<Position> position);

    // From all that the judge knows by now. Nothing until it has looked for a threat.
    [[nodiscard]] std::optional<DefenceMap> map() const;
    // Why the judge failed, if it did.
    [[nodiscard]] const Message& problem() const { return problem_; }

    // Which of the points that are not refuted have been searched enough to say that they hold.
    enum class Checked : std::uint8_t { wins, real_chances, all };

    struct Progress {
        int threat = 0;
        Checked checked = Checked::wins;
    };

private:
    std::shared_ptr<Judge> judge_;
    std::function<void()> changed_;
    std::optional<Position> position_;
    std::optional<Progress> progress_;
    Message problem_;
    BackgroundTask search_;
};

} // namespace cinque
