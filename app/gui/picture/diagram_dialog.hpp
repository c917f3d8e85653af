// Save Diagram: a picture or an animation of some moves, with a live preview.
#pragma once

#include "app/gui/picture/diagram_form.hpp"
#include "app/gui/shell/shell.hpp"

namespace cinque::gui {

// `name` is the file to suggest. It gets the extension that suits.
void save_diagram(const Shell& shell, Diagram diagram, DiagramChoices& choices, const Path& name);

} // namespace cinque::gui
