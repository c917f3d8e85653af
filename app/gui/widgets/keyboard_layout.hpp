// Latin letters from a keyboard whose layout has none, such as the Russian or the Greek one.
#pragma once

#include <wx/event.h>
#include <wx/textctrl.h>

namespace cinque::gui {

// Use it in place of GetKeyCode(). A letter of another script gives the capital that its key has on
// a US keyboard, which is also the one printed on it.
int latin_key_code(const wxKeyEvent& event);

// Makes the letter keys type small Latin letters into the box, whatever the layout.
void type_latin_letters(wxTextCtrl& box);

} // namespace cinque::gui
