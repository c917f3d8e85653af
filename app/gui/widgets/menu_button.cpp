#include "app/gui/widgets/menu_button.hpp"

#include "app/gui/widgets/gtk.hpp"
#include "app/gui/widgets/palette.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/menu.h>

#include <utility>

namespace cinque::gui {
namespace {

constexpr int symbol_side = 16;
constexpr int first_entry_id = wxID_HIGHEST + 1;

void add_detail(wxMenuItem& item, const MenuEntry& entry) {
    const wxString badge = entry.badge.empty() ? wxString() : "   " + entry.badge;
    item.SetItemLabel(
        wxControl::EscapeMnemonics(entry.label + badge + to_wx(" – ") + entry.detail));
#ifdef __WXGTK__ // Only GTK's menus can have a second line.
    const wxString markup = escape_markup(entry.label) + "<span size='85%' weight='bold'>" +
                            escape_markup(badge) + "</span>\n<span size='85%' alpha='70%'>" +
                            escape_markup(entry.detail) + "</span>";
    call_gtk("gtk_label_set_markup", call_gtk<void*>("gtk_bin_get_child", item.GetMenuItem()),
             markup.utf8_str().data());
#endif
}

// An entry's id leads to its place in `actions`.
void fill_menu(wxMenu& menu, const std::vector<MenuEntry>& entries,
               std::vector<std::function<void()>>& actions) {
    for (const MenuEntry& entry : entries) {
        const wxString label = wxControl::EscapeMnemonics(entry.label);
        if (entry.label.empty()) {
            menu.AppendSeparator();
        } else if (!entry.submenu.empty()) {
            auto* const submenu = new wxMenu;
            fill_menu(*submenu, entry.submenu, actions);
            menu.AppendSubMenu(submenu, label);
        } else {
            // Not radio items: one of those is marked even when no entry is the current one.
            wxMenuItem& item =
                *menu.Append(first_entry_id + static_cast<int>(actions.size()), label, wxString(),
                             entry.chosen ? wxITEM_CHECK : wxITEM_NORMAL);
            actions.push_back(entry.run);
            item.Enable(entry.run != nullptr);
            if (entry.chosen) {
                item.Check(*entry.chosen);
#ifdef __WXGTK__
                call_gtk("gtk_check_menu_item_set_draw_as_radio", item.GetMenuItem(),
                         entry.is_switch ? 0 : 1);
#endif
            }
            if (!entry.detail.empty()) {
                add_detail(item, entry);
            }
        }
    }
}

} // namespace

FlatButton::FlatButton(wxWindow* parent, const wxString& name, TextStyle style,
                       std::function<void()> pressed)
    : wxButton(parent, wxID_ANY, name, wxDefaultPosition, wxDefaultSize,
               wxBORDER_NONE | wxBU_EXACTFIT),
      text_(name) {
    SetName(name);
    apply_style(*this, style);
    SetMinSize({width_for(name), GetCharHeight() + FromDIP(10)});
    Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent& event) {
        event.Skip();
        pressed();
    });
    Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
        event.Skip();
        draw_symbol();
    });
}

void FlatButton::set_purpose(const wxString& name) {
    if (name != GetName()) {
        SetName(name);
        room_ = 0;
    }
}

void FlatButton::set_text(const wxString& text, int room) {
    if (text == text_ && room == room_) {
        return;
    }
    text_ = text;
    room_ = room;
    wxString shown = text;
    for (std::size_t length = text.length(); length > 1 && !fits(shown, room); --length) {
        shown = text.Left(length - 1).Trim() + to_wx("…");
    }
    SetLabelText(shown);
    SetToolTip(shown == text ? GetName() : text);
    SetMinSize({width_for(shown), GetMinHeight()});
}

bool FlatButton::fits(const wxString& text, int room) const {
    return width_for(text) <= room;
}

int FlatButton::width_for(const wxString& text) const {
    return GetTextExtent(text).x + FromDIP(2 * padding + (symbol_ ? symbol_side : 0));
}

void FlatButton::set_symbol(Symbol symbol) {
    if (std::exchange(symbol_, symbol) != symbol) {
        room_ = 0; // So that the next set_text() measures again.
        draw_symbol();
    }
}

void FlatButton::draw_symbol() {
    if (symbol_) {
        SetBitmap(symbol_bitmap(*symbol_, palette().muted_text, symbol_side), wxRIGHT);
    }
}

MenuButton::MenuButton(wxWindow* parent, const wxString& name, TextStyle style, Entries entries)
    : FlatButton(parent, name, style, [this] { open(); }), entries_(std::move(entries)) {
    set_symbol(Symbol::chevron);
}

void MenuButton::open() {
    is_open_ = true;
    pop_up_menu(*GetParent(), entries_(), GetRect().GetBottomLeft());
    is_open_ = false;
}

void pop_up_menu(wxWindow& parent, const std::vector<MenuEntry>& entries, wxPoint place) {
    wxMenu menu;
    std::vector<std::function<void()>> actions;
    fill_menu(menu, entries, actions);
    if (const int id = parent.GetPopupMenuSelectionFromUser(menu, place); id >= first_entry_id) {
        // Later, so that the menu has closed before a question opens.
        parent.CallAfter(actions.at(static_cast<std::size_t>(id - first_entry_id)));
    }
}

} // namespace cinque::gui
