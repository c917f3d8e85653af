#include "app/gui/widgets/words.hpp"

#include "core/text/strings.hpp"

#include <wx/translation.h>

namespace cinque::gui {
namespace {

std::string translated_pattern(const Message& text) {
    const wxString id = to_wx(text.id);
    if (text.plural_id == nullptr) {
        return from_wx(wxGetTranslation(id));
    }
    return from_wx(wxGetTranslation(id, to_wx(text.plural_id), static_cast<unsigned>(text.count)));
}

} // namespace

wxString to_wx(std::string_view utf8) {
    // One bad byte would otherwise empty the whole string.
    const std::string valid = to_valid_utf8(utf8);
    return wxString::FromUTF8(valid.data(), valid.size());
}

wxString path_to_wx(const Path& path) {
    return to_wx(to_utf8(path));
}

std::string from_wx(const wxString& text) {
    return text.utf8_string();
}

Path path_from_wx(const wxString& text) {
    return to_path(from_wx(text));
}

Wording window_wording(bool crosses_and_circles) {
    return {translated_pattern, crosses_and_circles};
}

wxString tr(const Message& text, bool crosses_and_circles) {
    return to_wx(render(text, window_wording(crosses_and_circles)));
}

wxString tr(const std::vector<Message>& sentences, char separator, bool crosses_and_circles) {
    wxString text;
    for (const Message& sentence : sentences) {
        text << (text.empty() ? wxString() : wxString(separator))
             << tr(sentence, crosses_and_circles);
    }
    return text;
}

} // namespace cinque::gui
