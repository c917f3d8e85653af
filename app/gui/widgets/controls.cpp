#include "app/gui/widgets/controls.hpp"

#include "app/gui/widgets/gtk.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/access.h>
#include <wx/dc.h>
#include <wx/display.h>
#include <wx/msgdlg.h>

#include <utility>

namespace cinque::gui {
namespace {

#if wxUSE_ACCESSIBILITY
class NamedAccessible : public wxAccessible {
public:
    using wxAccessible::wxAccessible;

    wxAccStatus GetName(int child, wxString* name) override {
        if (child != wxACC_SELF) {
            return wxACC_NOT_IMPLEMENTED;
        }
        *name = GetWindow()->GetName();
        return wxACC_OK;
    }

    wxAccStatus GetDescription(int child, wxString* text) override {
        if (child != wxACC_SELF || description.empty()) {
            return wxACC_NOT_IMPLEMENTED;
        }
        *text = description;
        return wxACC_OK;
    }

    wxString description;
};
#endif

} // namespace

wxButton* button(wxWindow* parent, const wxString& label, std::function<void()> pressed) {
    auto* control = new wxButton(parent, wxID_ANY, label);
    control->Bind(wxEVT_BUTTON, [pressed = std::move(pressed)](wxCommandEvent& event) {
        event.Skip();
        pressed();
    });
    return control;
}

void suggest(wxButton& control) {
#ifdef __WXGTK__
    call_gtk("gtk_style_context_add_class",
             call_gtk<void*>("gtk_widget_get_style_context", control.GetHandle()),
             "suggested-action");
#else
    control.SetFont(control.GetFont().Bold());
#endif
}

wxChoice* choice(wxWindow* parent, const wxString& name, std::function<void(std::size_t)> chosen) {
    auto* control = new wxChoice(parent, wxID_ANY);
    set_accessible_name(*control, name);
    control->Bind(wxEVT_CHOICE, [chosen = std::move(chosen)](wxCommandEvent& event) {
        event.Skip();
        if (event.GetSelection() != wxNOT_FOUND) {
            chosen(static_cast<std::size_t>(event.GetSelection()));
        }
    });
    return control;
}

void set_items(wxItemContainer& control, const std::vector<wxString>& items,
               std::optional<std::size_t> selection) {
    const wxArrayString labels(items.size(), items.data());
    if (control.GetStrings() != labels) {
        control.Set(labels);
    }
    const int index =
        selection && *selection < items.size() ? static_cast<int>(*selection) : wxNOT_FOUND;
    if (control.GetSelection() != index) {
        control.SetSelection(index);
    }
}

void set_label(wxControl& control, const wxString& label) {
    if (control.GetLabelText() != label) {
        control.SetLabelText(label);
    }
}

void fit_to_label(wxButton& control) {
    control.SetMinSize(
        {control.GetTextExtent(control.GetLabelText()).x + control.FromDIP(14), wxDefaultCoord});
}

void set_accessible_name(wxWindow& control, const wxString& name) {
    if (control.GetName() == name) {
        return;
    }
    control.SetName(name);
#if wxUSE_ACCESSIBILITY
    control.SetAccessible(new NamedAccessible(&control));
#elif defined(__WXGTK__)
    call_gtk("atk_object_set_name",
             call_gtk<void*>("gtk_widget_get_accessible", control.GetConnectWidget()),
             name.utf8_str().data());
#endif
}

void set_accessible_description([[maybe_unused]] wxWindow& control,
                                [[maybe_unused]] const wxString& description) {
#if wxUSE_ACCESSIBILITY
    if (auto* const accessible = dynamic_cast<NamedAccessible*>(control.GetAccessible())) {
        accessible->description = description;
        wxAccessible::NotifyEvent(wxACC_EVENT_OBJECT_DESCRIPTIONCHANGE, &control, wxOBJID_CLIENT,
                                  wxACC_SELF);
    }
#elif defined(__WXGTK__)
    call_gtk("atk_object_set_description",
             call_gtk<void*>("gtk_widget_get_accessible", control.GetConnectWidget()),
             description.utf8_str().data());
#endif
}

void show_parent_through([[maybe_unused]] wxDC& dc, [[maybe_unused]] const wxWindow& window) {
#ifdef __WXMSW__ // Elsewhere it does so by itself, in its theme's exact colour.
    dc.SetBackground(window.GetParent()->GetBackgroundColour());
    dc.Clear();
#endif
}

void start_loading_fonts() {
#ifdef __WXGTK__
    call_gtk<void*>("pango_cairo_font_map_get_default");
#endif
}

void allow_short_lists() {
#ifdef __WXGTK__
    constexpr unsigned application_priority = 600;
    void* const style = call_gtk<void*>("gtk_css_provider_new");
    call_gtk("gtk_css_provider_load_from_data", style,
             "scrollbar.vertical slider { min-height: 16px; }", -1L, static_cast<void*>(nullptr));
    call_gtk("gtk_style_context_add_provider_for_screen", call_gtk<void*>("gdk_screen_get_default"),
             style, application_priority);
    call_gtk("g_object_unref", style);
#endif
}

wxSize size_on_screen(const wxWindow& window, wxSize wanted) {
    // On X11 a window's size may leave out its title bar.
    const wxSize decoration = window.FromDIP(wxSize(8, 32));
    wxSize size = window.FromDIP(wanted);
    size.DecTo(wxDisplay(&window).GetClientArea().GetSize() - decoration);
    return size;
}

bool confirm(wxWindow* parent, const wxString& question, const wxString& detail,
             const wxString& action) {
    wxMessageDialog dialog(parent, question, tr("Cinque"), wxOK | wxCANCEL | wxICON_QUESTION);
    dialog.SetExtendedMessage(detail);
    dialog.SetOKCancelLabels(action, tr("Cancel"));
    return dialog.ShowModal() == wxID_OK;
}

} // namespace cinque::gui
