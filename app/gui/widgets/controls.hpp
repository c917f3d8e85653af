// Native controls, made in one line with what they do.
#pragma once

#include <wx/button.h>
#include <wx/choice.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace cinque::gui {

wxButton* button(wxWindow* parent, const wxString& label, std::function<void()> pressed);

// Makes a button stand out as the likely next step, without giving it the focus or Enter.
void suggest(wxButton& control);

// `name` is for screen readers.
wxChoice* choice(wxWindow* parent, const wxString& name, std::function<void(std::size_t)> chosen);

// These change a control only if need be, which spares flicker and keeps an open list open.
void set_items(wxItemContainer& control, const std::vector<wxString>& items,
               std::optional<std::size_t> selection);
void set_label(wxControl& control, const wxString& label);

// Lets a button be as narrow as its label allows.
void fit_to_label(wxButton& control);

// The name that screen readers speak and that tests find the control by.
void set_accessible_name(wxWindow& control, const wxString& name);
// What a screen reader says after the name, which must have been set.
void set_accessible_description(wxWindow& control, const wxString& description);

// Begins the painting of a window that has no background of its own.
void show_parent_through(wxDC& dc, const wxWindow& window);

// Before the first window. On GTK the fonts then load on another thread while the theme does.
void start_loading_fonts();

// Before the first window. GTK prints a warning for a list that is shorter than its scrollbar's
// slider, which is 40 pixels long unless this is called.
void allow_short_lists();

// A window's size from one in device-independent pixels, less where the screen is small.
wxSize size_on_screen(const wxWindow& window, wxSize wanted);

// Asks a question whose answers are `action` and Cancel.
bool confirm(wxWindow* parent, const wxString& question, const wxString& detail,
             const wxString& action);

} // namespace cinque::gui
