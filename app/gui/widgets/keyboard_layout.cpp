#include "app/gui/widgets/keyboard_layout.hpp"

#include "core/text/strings.hpp"

#include <string_view>

namespace cinque::gui {
namespace {

// WXK_NONE unless the key is in the place of a US keyboard's letter.
int letter_in_place_of([[maybe_unused]] const wxKeyEvent& event) {
#if defined(__WXGTK__)
    // By XKB's key codes, which X11 and Wayland share.
    constexpr std::string_view letters =
        "........................QWERTYUIOP....ASDFGHJKL.....ZXCVBNM";
    const std::size_t place = event.GetRawKeyFlags();
#elif defined(__WXOSX__)
    // By macOS's virtual key codes.
    constexpr std::string_view letters = "ASDFHGZXCV.BQWERYT.............OU.IP.LJ.K....NM";
    const std::size_t place = event.GetRawKeyCode();
#else
    // Windows gives Latin key codes with every layout.
    constexpr std::string_view letters;
    const std::size_t place = 0;
#endif
    return place < letters.size() && letters[place] != '.' ? letters[place] : int{WXK_NONE};
}

} // namespace

int latin_key_code(const wxKeyEvent& event) {
    constexpr wxChar first_greek_letter = 0x370; // Unicode's Latin letters come before it.
    if (event.GetUnicodeKey() < first_greek_letter) {
        return event.GetKeyCode();
    }
#ifdef __WXGTK__
    // wxGTK names the key by the first layout, even while a second, Latin one is in use.
    if (const wxUint32 typed = event.GetRawKeyCode(); typed < 0x80) {
        return wxToupper(static_cast<wxChar>(typed));
    }
#endif
    return letter_in_place_of(event);
}

void type_latin_letters(wxTextCtrl& box) {
    box.Bind(wxEVT_KEY_DOWN, [&box](wxKeyEvent& event) {
        const int key = latin_key_code(event);
        if (key >= 'A' && key <= 'Z' && !event.HasModifiers()) {
            box.WriteText(wxString(to_lower(static_cast<char>(key))));
        } else {
            event.Skip();
        }
    });
}

} // namespace cinque::gui
