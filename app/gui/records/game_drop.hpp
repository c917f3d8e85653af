// Files and text that other programs hand to the window, by dragging or through the clipboard.
#pragma once

#include "core/system/files.hpp"

#include <wx/window.h>

#include <functional>
#include <optional>
#include <string>

namespace cinque::gui {

struct DropReceivers {
    std::function<void(const Path&)> file;
    std::function<void(const std::string&)> text; // Also a link.
};

// They are called after the drop, or the other program would wait for any dialog that they open.
void accept_drops(wxWindow& window, DropReceivers receivers);

// The first file that a file manager has put on the clipboard.
std::optional<Path> pasted_file();

} // namespace cinque::gui
