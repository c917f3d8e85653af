#include "app/gui/picture/picture_preview.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/dcbuffer.h>
#include <wx/graphics.h>

#include <algorithm>
#include <memory>

namespace cinque::gui {
namespace {

// wxImage::Scale() would give the grid's lines uneven weights.
wxImage reduced(const wxImage& picture, wxSize size) {
    wxImage result(size);
    {
        const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(result));
        context->SetInterpolationQuality(wxINTERPOLATION_GOOD);
        context->DrawBitmap(context->CreateBitmapFromImage(picture), 0, 0, size.x, size.y);
    }
    return result;
}

} // namespace

PicturePreview::PicturePreview(wxWindow* parent) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    set_accessible_name(*this, tr("Preview"));
    SetMinSize(FromDIP(wxSize(300, 300)));
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

void PicturePreview::show(const wxImage& picture) {
    picture_ = picture;
    fitted_ = wxBitmap();
    Refresh();
}

void PicturePreview::paint() {
    wxAutoBufferedPaintDC dc(this);
    // Darker than the dialog, so that a white picture has an edge.
    dc.SetBackground(palette().card_edge);
    dc.Clear();
    const wxRect room = GetClientRect().Deflate(FromDIP(10));
    if (!picture_.IsOk() || room.IsEmpty()) {
        return;
    }
    const double scale = GetContentScaleFactor();
    const double factor = std::min({scale * room.width / picture_.GetWidth(),
                                    scale * room.height / picture_.GetHeight(), 1.0});
    wxSize size = picture_.GetSize() * factor;
    size.IncTo({1, 1});
    if (!fitted_.IsOk() || fitted_.GetSize() != size) {
        fitted_ = wxBitmap(reduced(picture_, size), wxBITMAP_SCREEN_DEPTH, scale);
    }
    dc.DrawBitmap(fitted_, wxRect(fitted_.GetLogicalSize()).CentreIn(room).GetTopLeft());
}

} // namespace cinque::gui
