// Text for the window: translated, and converted from and to UTF-8.
#pragma once

#include "core/system/files.hpp"
#include "core/text/message.hpp"

#include <wx/string.h>

#include <string>
#include <string_view>
#include <vector>

namespace cinque::gui {

wxString to_wx(std::string_view utf8);
wxString path_to_wx(const Path& path);
std::string from_wx(const wxString& text);
Path path_from_wx(const wxString& text);

// The user's language, with the sides named as the theme has them.
Wording window_wording(bool crosses_and_circles);

// In the user's language.
wxString tr(const Message& text, bool crosses_and_circles = false);
wxString tr(const std::vector<Message>& sentences, char separator, bool crosses_and_circles);

// tr("Game {0}", number). `id` is a string literal, as for message().
template <class... Arguments>
wxString tr(const char* id, const Arguments&... arguments) {
    return tr(message(id, arguments...));
}

} // namespace cinque::gui
