#include "app/gui/widgets/clipboard.hpp"

#include "app/gui/widgets/words.hpp"
#include "core/text/error.hpp"

#include <wx/bitmap.h>
#include <wx/clipbrd.h>
#include <wx/imagpng.h>

#include <memory>

namespace cinque::gui {
namespace {

void put_on_clipboard(std::unique_ptr<wxDataObject> data) {
    const wxClipboardLocker open;
    if (!open || !wxTheClipboard->SetData(data.release())) {
        throw Error(message("The clipboard is in use by another program."));
    }
    wxTheClipboard->Flush(); // So that it outlives the program.
}

} // namespace

void copy_text(std::string_view text) {
    put_on_clipboard(std::make_unique<wxTextDataObject>(to_wx(text)));
}

void copy_image(const wxImage& image) {
    // On GTK a picture is handed over as PNG.
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) {
        wxImage::AddHandler(new wxPNGHandler);
    }
    put_on_clipboard(std::make_unique<wxBitmapDataObject>(wxBitmap(image)));
}

std::string pasted_text() {
    const wxClipboardLocker open;
    wxTextDataObject data;
    if (!open || !wxTheClipboard->GetData(data)) {
        throw Error(message("The clipboard holds no text."));
    }
    return from_wx(data.GetText());
}

} // namespace cinque::gui
