// Buttons that look like text until they are pointed at, and one that drops a native menu.
#pragma once

#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/symbols.hpp"

#include <wx/button.h>

#include <functional>
#include <optional>
#include <vector>

namespace cinque::gui {

class FlatButton : public wxButton {
public:
    static constexpr int padding = 8; // To each side of the text, in device-independent pixels.

    // `name` says what it is for, in its tooltip. It is also the text, until set_text().
    FlatButton(wxWindow* parent, const wxString& name, TextStyle style,
               std::function<void()> pressed);

    void set_purpose(const wxString& name);
    // A text that is wider than `room` pixels is shortened, and shown whole as a tooltip.
    void set_text(const wxString& text, int room);
    [[nodiscard]] const wxString& text() const { return text_; }
    [[nodiscard]] bool fits(const wxString& text, int room) const;
    // It follows the text.
    void set_symbol(Symbol symbol);

private:
    [[nodiscard]] int width_for(const wxString& text) const;
    void draw_symbol();

    wxString text_;
    int room_ = 0;
    std::optional<Symbol> symbol_;
};

// One line of a menu. Without `run` or `submenu` it is a heading, and without a label a separator.
struct MenuEntry {
    wxString label{};
    std::function<void()> run{};
    std::optional<bool> chosen{}; // Set for an entry that can have a mark.
    wxString detail{};            // A line about it.
    wxString badge{};             // Follows the label, if there is a detail.
    std::vector<MenuEntry> submenu{};
    bool is_switch = false; // Its mark is a tick, since it is not one of several.
};

// `place` is in `parent`, and by default the pointer's.
void pop_up_menu(wxWindow& parent, const std::vector<MenuEntry>& entries,
                 wxPoint place = wxDefaultPosition);

class MenuButton : public FlatButton {
public:
    using Entries = std::function<std::vector<MenuEntry>()>;

    // The menu is made each time that it opens.
    MenuButton(wxWindow* parent, const wxString& name, TextStyle style, Entries entries);

    [[nodiscard]] std::vector<MenuEntry> entries() const { return entries_(); }
    void open();
    [[nodiscard]] bool is_open() const { return is_open_; }

private:
    Entries entries_;
    bool is_open_ = false;
};

} // namespace cinque::gui
