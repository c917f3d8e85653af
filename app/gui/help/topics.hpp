// What How to Play says and shows.
#pragma once

#include "app/gui/board/scene.hpp"
#include "core/text/message.hpp"

#include <optional>
#include <vector>

namespace cinque::gui {

struct HelpSection {
    Message heading;
    Message text;
    std::optional<Scene> diagram{};
};

struct HelpTopic {
    Message title;
    std::vector<HelpSection> sections;
};

std::vector<HelpTopic> help_topics();

} // namespace cinque::gui
