// What a match's player thinks, in full: time, depth, score, chance and nodes, and then its line.
#pragma once

#include "app/gui/widgets/wrapped_text.hpp"
#include "core/players/thought.hpp"
#include "core/text/message.hpp"

#include <optional>
#include <vector>

namespace cinque::gui {

class ThoughtView : public WrappedText {
public:
    // It keeps room for `lines`, so that its card stays put as the figures change.
    ThoughtView(wxWindow* parent, int lines);

    // Of a move that is still being thought about.
    void show_report(const std::optional<Report>& report);
    // Of a move that has been played, with the time that it took.
    void show_thought(const Thought& thought);

private:
    void show(std::vector<Message> figures, const std::optional<Report>& report);
};

} // namespace cinque::gui
