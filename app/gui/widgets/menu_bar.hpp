// macOS has one menu bar for the whole program. Its shortcuts are taken before the focused control
// sees the keys, and a frame without menus gets those of the main window. Elsewhere nothing here
// has any effect.
#pragma once

#include <wx/frame.h>
#include <wx/menu.h>

namespace cinque::gui {

#ifdef __WXOSX__
inline constexpr bool has_global_menu_bar = true;
#else
inline constexpr bool has_global_menu_bar = false;
#endif

// Adds Close Window, Cmd+W, to one of `frame`'s menus. It closes whichever window is in front.
void add_close_item(wxFrame& frame, wxMenu& menu);

// Every frame but the main one must call this, or the game's shortcuts act from there.
void give_own_menus(wxFrame& frame);

// Call it first in a menu command. If a text box has the focus and `shortcut` is one of its own,
// such as "Ctrl+V", the box gets it and the command must do nothing.
[[nodiscard]] bool give_to_text_box(const wxString& shortcut);

} // namespace cinque::gui
