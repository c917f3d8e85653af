// Finds what looks broken in a window: cut text, controls that overlap or stick out, and columns
// without a heading.
#pragma once

#include <wx/window.h>

#include <string>
#include <vector>

namespace cinque::test {

// On the window's thread. One line for each fault in what `window` now shows.
std::vector<std::string> layout_faults(wxWindow& window);

// On the test's thread. Checks each open window, on each of its tabs.
void expect_sound_layout();

} // namespace cinque::test
