#include "app/gui/widgets/palette.hpp"

#include "app/gui/widgets/gtk.hpp"

#include <wx/app.h>
#include <wx/settings.h>

#include <utility>

namespace cinque::gui {

Palette palette() {
    const bool dark = is_dark_appearance();
    const wxColour text = wxSystemSettings::GetColour(wxSYS_COLOUR_WINDOWTEXT);
    const wxColour window = wxSystemSettings::GetColour(wxSYS_COLOUR_BTNFACE);
    return {.text = text,
            .muted_text = mix(text, window, 0.3),
            .card = mix(window, *wxWHITE, dark ? 0.05 : 0.9),
            .card_edge = mix(window, text, 0.14),
            .accent = dark ? wxColour(0x78, 0xAE, 0xED) : wxColour(0x1C, 0x6C, 0xCE),
            .on_accent = dark ? wxColour(0x10, 0x18, 0x24) : *wxWHITE,
            .success = dark ? wxColour(0xF0, 0xC2, 0x4B) : wxColour(0xD9, 0x9A, 0x06),
            .danger = dark ? wxColour(0xFF, 0x8A, 0x80) : wxColour(0xB3, 0x20, 0x2C),
            .notice = dark ? wxColour(0x4A, 0x41, 0x26) : wxColour(0xFF, 0xF3, 0xCD)};
}

bool is_dark_appearance() {
    return wxSystemSettings::GetAppearance().IsDark();
}

wxColour mix(const wxColour& from, const wxColour& to, double share) {
    return {wxColour::AlphaBlend(to.Red(), from.Red(), share),
            wxColour::AlphaBlend(to.Green(), from.Green(), share),
            wxColour::AlphaBlend(to.Blue(), from.Blue(), share)};
}

void force_dark_controls(bool dark) {
    static bool is_forced = false; // The toolkit's setting is one for the whole process.
    if (std::exchange(is_forced, dark) == dark) {
        return;
    }
#ifdef __WXGTK__
    constexpr const char* prefer_dark = "gtk-application-prefer-dark-theme";
    void* const settings = call_gtk<void*>("gtk_settings_get_default");
    if (dark) {
        call_gtk("gtk_settings_set_long_property", settings, prefer_dark, 1L, "cinque");
    } else {
        call_gtk("gtk_settings_reset_property", settings, prefer_dark);
    }
    // wxGTK 3.2 renews its colours, and tells the windows, only when it hears of another theme.
    call_gtk("g_object_notify", settings, "gtk-theme-name");
#elif defined(__WXOSX__) && wxCHECK_VERSION(3, 3, 0)
    wxTheApp->SetAppearance(dark ? wxApp::Appearance::Dark : wxApp::Appearance::System);
#endif
}

} // namespace cinque::gui
