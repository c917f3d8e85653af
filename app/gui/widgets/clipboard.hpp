// The system's clipboard. Each function throws an Error if it cannot do its job.
#pragma once

#include <wx/image.h>

#include <string>
#include <string_view>

namespace cinque::gui {

void copy_text(std::string_view text);
void copy_image(const wxImage& image);
std::string pasted_text();

} // namespace cinque::gui
