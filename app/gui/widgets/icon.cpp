#include "app/gui/widgets/icon.hpp"

#include <wx/bitmap.h>
#include <wx/image.h>
#include <wx/mstream.h>

#include <string_view>

namespace cinque::embedded {
std::string_view icon_png();
} // namespace cinque::embedded

namespace cinque::gui {

wxIconBundle app_icons() {
    const std::string_view png = embedded::icon_png();
    wxMemoryInputStream stream(png.data(), png.size());
    wxImage image;
    wxPNGHandler().LoadFile(&image, stream);

    wxIconBundle icons;
    for (const int size : {16, 24, 32, 48, 64, 128}) {
        wxIcon icon;
        icon.CopyFromBitmap(wxBitmap(image.Scale(size, size, wxIMAGE_QUALITY_HIGH)));
        icons.AddIcon(icon);
    }
    return icons;
}

} // namespace cinque::gui
