// Keeps what the judge learns in the session's record, and gives it back to the judge another day.
// That is no edit: it is not undone, and a played game stays what it was.
#pragma once

#include "core/judge/judge.hpp"
#include "core/session/session.hpp"
#include "core/tasks/timer.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cinque {

class AnalysisKeeper {
public:
    AnalysisKeeper(Executor& executor, Session& session, std::shared_ptr<Judge> judge);

    // If the position is the session's own, the judge gets what its node has saved.
    void follow(const std::optional<Position>& position);
    // Call it when the judge may know more. The record gets it a moment later, as it does after
    // a step to another position.
    void take_news();

    // Why what was saved at this node could not be read.
    [[nodiscard]] const Message& problem() const { return problem_; }

private:
    struct Place {
        std::string game_id;
        NodeId node = root_node;
        Position position;

        friend bool operator==(const Place&, const Place&) = default;
    };

    [[nodiscard]] Place sessions_place() const;
    void recall(const Place& place);
    void keep();

    Session& session_;
    std::shared_ptr<Judge> judge_;
    std::optional<Place> place_;
    Message problem_;
    std::vector<Place> due_; // Where there may be news to keep.
    Timer delay_;
};

} // namespace cinque
