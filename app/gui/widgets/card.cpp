#include "app/gui/widgets/card.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/palette.hpp"

#include <wx/dcbuffer.h>
#include <wx/dcgraph.h>
#include <wx/graphics.h>

#include <utility>

namespace cinque::gui {

Card::Card(wxWindow* parent) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
           wxTAB_TRAVERSAL | wxFULL_REPAINT_ON_RESIZE);
    match_children();
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
}

void Card::set_tone(Tone tone) {
    if (std::exchange(tone_, tone) != tone) {
        match_children();
        Refresh();
    }
}

wxColour Card::tone_colour() const {
    const Palette colours = palette();
    if (tone_ == Tone::good || tone_ == Tone::bad) {
        return tone_ == Tone::good ? colours.success : colours.danger;
    }
    return tone_ == Tone::lit || tone_ == Tone::even ? colours.accent : colours.muted_text;
}

wxColour Card::fill() const {
    const double tint = tone_ == Tone::good ? 0.16 : 0.08;
    return mix(palette().card, tone_colour(), tone_ == Tone::plain ? 0 : tint);
}

void Card::match_children() {
#ifdef __WXMSW__ // Elsewhere labels are transparent.
    SetBackgroundColour(fill());
#endif
}

void Card::paint() {
    wxAutoBufferedPaintDC buffer(this);
    wxGCDC dc(buffer);
    show_parent_through(dc, *this);
    const bool stands_out = tone_ == Tone::lit || tone_ == Tone::good || tone_ == Tone::bad;
    const double edge = FromDIP(stands_out ? 2 : 1);
    const wxColour edge_colour = tone_ == Tone::plain
                                     ? palette().card_edge
                                     : mix(fill(), tone_colour(), stands_out ? 1 : 0.5);
    wxGraphicsContext& context = *dc.GetGraphicsContext();
    context.DisableOffset();
    context.SetPen(context.CreatePen(wxGraphicsPenInfo(edge_colour, edge)));
    context.SetBrush(fill());
    const wxSize size = GetClientSize();
    context.DrawRoundedRectangle(edge / 2, edge / 2, size.x - edge, size.y - edge, FromDIP(9));
}

} // namespace cinque::gui
