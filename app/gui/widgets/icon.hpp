// The program's icon, for title bars and the task switcher.
#pragma once

#include <wx/iconbndl.h>

namespace cinque::gui {

wxIconBundle app_icons();

} // namespace cinque::gui
