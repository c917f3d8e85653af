// A window that shows a picture as large as fits.
#pragma once

#include <wx/bitmap.h>
#include <wx/image.h>
#include <wx/window.h>

namespace cinque::gui {

class PicturePreview : public wxWindow {
public:
    explicit PicturePreview(wxWindow* parent);

    void show(const wxImage& picture);
    [[nodiscard]] const wxImage& picture() const { return picture_; }

    [[nodiscard]] bool AcceptsFocus() const override { return false; }

private:
    void paint();

    wxImage picture_;
    wxBitmap fitted_; // Kept while the window's size stays the same.
};

} // namespace cinque::gui
