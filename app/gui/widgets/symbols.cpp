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
    case Symbol::left:
        return "M15 5.5 8.5 12 15 18.5";
    case Symbol::right:
        return "M9 5.5 15.5 12 9 18.5";
    case Symbol::up:
        return "M12 19V5.5M6.5 11 12 5.5 17.5 11";
    case Symbol::down:
        return "M12 5V18.5M6.5 13 12 18.5 17.5 13";
    case Symbol::top:
        return "M5.5 4.5H18.5M12 20V9M7 14 12 9 17 14";
    case Symbol::bin:
        return "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7 7.5 20H16.5L17.5 7M10.5 11V16M13.5 11V16";
    case Symbol::undo:
        return "M9 5 4.5 9.5 9 14M4.5 9.5H14.5A4.75 4.75 0 0 1 14.5 19H11";
    case Symbol::redo:
        return "M15 5 19.5 9.5 15 14M19.5 9.5H9.5A4.75 4.75 0 0 0 9.5 19H13";
    case Symbol::stone:
        return "M4.5 12A7.5 7.5 0 0 1 19.5 12A7.5 7.5 0 0 1 4.5 12";
    case Symbol::letter:
        return "M6 19 12 5 18 19M8.3 14.5H15.7";
    case Symbol::tag:
        return "M4 5H12L20.5 13.5 13.5 20.5 4 11ZM8.3 9H8.4";
    case Symbol::circle:
        return "M6 12A6 6 0 0 1 18 12A6 6 0 0 1 6 12";
    case Symbol::square:
        return "M6.5 6.5H17.5V17.5H6.5Z";
    case Symbol::triangle:
        return "M12 5.5 19 17.5H5Z";
    case Symbol::exclamation:
        return "M12 4.5V14M12 18.2A0.5 0.5 0 0 1 12 19.2A0.5 0.5 0 0 1 12 18.2";
    case Symbol::question:
        return "M8 8.5A4 4 0 1 1 14 12Q12 13 12 14.5M12 18.2A0.5 0.5 0 0 1 12 19.2A0.5 0.5 0 0 1 "
               "12 18.2";
    case Symbol::hourglass:
        return "M6 3.5H18M6 20.5H18M7.5 3.5V7L12 12 7.5 17V20.5M16.5 3.5V7L12 12 16.5 17V20.5"
               "M10.5 18H13.5";
    case Symbol::equals:
        break;
    }
    return "M3 12A9 9 0 0 1 21 12A9 9 0 0 1 3 12M8.5 10H15.5M8.5 14H15.5";
}

} // namespace

wxBitmapBundle symbol_bitmap(Symbol symbol, const wxColour& colour, int side) {
    const wxString ink = wxColour(colour.GetRGB()).GetAsString(wxC2S_HTML_SYNTAX);
    const wxString svg = wxString::Format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='24' height='24' viewBox='0 0 24 24'>"
        "<path d='%s' fill='%s' stroke='%s' stroke-width='1.9' stroke-linecap='round' "
        "stroke-linejoin='round'/></svg>",
        outline_of(symbol), symbol == Symbol::stone ? ink : wxString("none"), ink);
    return wxBitmapBundle::FromSVG(svg.utf8_string().c_str(), {side, side});
}

} // namespace cinque::gui
