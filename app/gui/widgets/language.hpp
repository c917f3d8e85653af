// The languages of the window: English, and one for each file in resources/translations.
#pragma once

#include <wx/string.h>

#include <string>
#include <vector>

namespace cinque::gui {

struct Language {
    std::string code; // "it"; empty for the system's.
    wxString name;
};

std::vector<Language> languages();

// Call it before any window is made. A language without a translation gives English.
void use_language(const std::string& code);

} // namespace cinque::gui
