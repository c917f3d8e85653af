#include "app/gui/widgets/clipboard.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <wx/bitmap.h>
#include <wx/clipbrd.h>
#include <wx/imagpng.h>
#include <wx/utils.h>

#include <memory>
#include <utility>

namespace cinque::gui {
namespace {

#ifdef __WXGTK__
// Wayland programs know text by this name, which wxWidgets 3.2.2 neither offers nor asks for.
constexpr const char* wayland_text_format = "text/plain;charset=utf-8";
#endif

void put_on_clipboard(std::unique_ptr<wxDataObject> data) {
    const wxClipboardLocker open;
    if (!open || !wxTheClipboard->SetData(data.release())) {
        throw Error(message("The clipboard is in use by another program."));
    }
#ifdef __WXGTK__
    if (wxGetDisplayInfo().type == wxDisplayWayland) {
        return; // There Flush() replaces the formats on offer with one that holds nothing.
    }
#endif
    wxTheClipboard->Flush(); // So that it outlives the program.
}

bool read_clipboard(wxDataObject& data) {
    const wxClipboardLocker open;
    if (!open) {
        return false;
    }
    return wxTheClipboard->GetData(data);
}

} // namespace

void copy_text(std::string_view text) {
    auto formats = std::make_unique<wxDataObjectComposite>();
    formats->Add(new wxTextDataObject(to_wx(text)), true);
#ifdef __WXGTK__
    auto* bytes = new wxCustomDataObject(wxDataFormat(wayland_text_format));
    bytes->SetData(text.size(), text.data());
    formats->Add(bytes);
#endif
    put_on_clipboard(std::move(formats));
}

void copy_image(const wxImage& image) {
    // On GTK a picture is handed over as PNG.
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) {
        wxImage::AddHandler(new wxPNGHandler);
    }
    put_on_clipboard(std::make_unique<wxBitmapDataObject>(wxBitmap(image)));
}

std::string pasted_text() {
    if (wxTextDataObject text; read_clipboard(text)) {
        return from_wx(text.GetText());
    }
#ifdef __WXGTK__
    if (wxCustomDataObject bytes{wxDataFormat(wayland_text_format)}; read_clipboard(bytes)) {
        return {static_cast<const char*>(bytes.GetData()), bytes.GetSize()};
    }
#endif
    throw Error(message("The clipboard holds no text."));
}

} // namespace cinque::gui
