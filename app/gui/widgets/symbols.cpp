#include "app/gui/widgets/symbols.hpp"

namespace cinque::gui {
namespace {

// SVG path data, in a square of 24 units.
const char* outline_of(Symbol symbol) {
    switch (symbol) {
    case Symbol::chevron:
        return "M7 10 12 15 17 10";
    case Symbol::pencil:
        return "M6 18 7 14 15 6 18 9 10 17Z";
    case Symbol::tick:
        return "M5 12.5 10 17.5 19 7";
    case Symbol::cross:
        return "M6.5 6.5 17.5 17.5M17.5 6.5 6.5 17.5";
    case Symbol::bulb:
        return "M9.5 17V15C7.5 13.5 6 12 6 9.5A6 6 0 0 1 18 9.5C18 12 16.5 13.5 14.5 15V17Z"
               "M10 20.5H14";
    case Symbol::cup:
        return "M7 3.5H17V9A5 5 0 0 1 7 9ZM7 5.5H3.5Q3.5 10.5 7.5 11M17 5.5H20.5Q20.5 10.5 16.5 11"
               "M12 14V20M8 20.5H16";
    case Symbol::flag:
        return "M6 21V4M6 5Q9.5 3 12.5 5T19 5V13Q15.5 15 12.5 13T6 13";
    case Symbol::equals:
        break;
    }
    return "M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12M8.5 10H15.5M8.5 14H15.5";
}

} // namespace

wxBitmapBundle symbol_bitmap(Symbol symbol, const wxColour& colour, int side) {
    const wxString svg = wxString::Format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='24' viewBox='0 0 24 24'>"
        "<path d='%s' fill='none' stroke='%s' stroke-width='1.9' stroke-linecap='round' "
        "stroke-linejoin='round'/></svg>",
        outline_of(symbol), wxColour(colour.GetRGB()).GetAsString(wxC2S_HTML_SYNTAX));
    return wxBitmapBundle::FromSVG(svg.utf8_string().c_str(), {side, side});
}

} // namespace cinque::gui
