#include "app/gui/help/help_window.hpp"

#include "app/gui/board/board_view.hpp"
#include "app/gui/help/topics.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/icon.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "app/gui/widgets/wrapped_text.hpp"
#include "core/text/version.hpp"

#include <wx/dialog.h>
#include <wx/notebook.h>
#include <wx/scrolwin.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>

namespace cinque::gui {
namespace {

wxSizer* section_sizer(wxWindow* page, const HelpSection& section, const Theme& theme) {
    auto* title = new WrappedText(page, tr(section.heading), 1, TextStyle::heading);
    auto* words = new wxBoxSizer(wxVERTICAL);
    words->Add(title, wxSizerFlags().Expand().Border(wxBOTTOM));
    words->Add(new WrappedText(page, tr(section.text, theme.on_paper)), wxSizerFlags().Expand());

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(words, wxSizerFlags(1));
    if (section.diagram) {
        auto* diagram = new BoardView(page, theme);
        diagram->SetMinSize(page->FromDIP(wxSize(190, 190)));
        set_accessible_name(*diagram, tr("Diagram: {0}", section.heading));
        diagram->show(*section.diagram);
        row->Add(diagram, wxSizerFlags().TripleBorder(wxLEFT));
    }
    return row;
}

wxWindow* topic_page(wxWindow* book, const HelpTopic& topic, const Theme& theme) {
    auto* page = new wxScrolledWindow(book);
    auto* column = new wxBoxSizer(wxVERTICAL);
    const int margin = page->FromDIP(18);
    for (const HelpSection& section : topic.sections) {
        column->Add(section_sizer(page, section, theme),
                    wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, margin));
    }
    column->AddSpacer(margin);
    page->SetSizer(column);
    page->SetScrollRate(0, margin);
    return page;
}

} // namespace

wxWindow* open_how_to_play(wxWindow* parent, const Theme& theme) {
    auto* dialog = new wxDialog(parent, wxID_ANY, tr("How to Play"), wxDefaultPosition,
                                wxDefaultSize, wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* book = new wxNotebook(dialog, wxID_ANY);
    set_accessible_name(*book, tr("How to Play"));
    for (const HelpTopic& topic : help_topics()) {
        book->AddPage(topic_page(book, topic, theme), tr(topic.title));
    }
    auto* close = dialog_button(dialog, wxID_CANCEL, tr("Close"));
    close->Bind(wxEVT_BUTTON, [dialog](wxCommandEvent&) { dialog->Destroy(); });
    dialog->Bind(wxEVT_CLOSE_WINDOW, [dialog](wxCloseEvent&) { dialog->Destroy(); });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(book, wxSizerFlags(1).Expand());
    column->Add(close, wxSizerFlags().Right().Border());
    dialog->SetSizer(column);
    dialog->SetMinSize(dialog->FromDIP(wxSize(480, 320)));
    dialog->SetSize(size_on_screen(*parent, {680, 700}));
    dialog->CentreOnParent();
    dialog->Show();
    return dialog;
}

void show_about(wxWindow* parent) {
    wxDialog dialog(parent, wxID_ANY, tr("About Cinque"));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->AddSpacer(dialog.FromDIP(16));
    const wxSizerFlags line = wxSizerFlags().Centre().Border(wxTOP);
    const wxIcon icon = app_icons().GetIcon(128);
    column->Add(new wxStaticBitmap(&dialog, wxID_ANY, icon), line);
    column->Add(new Label(&dialog, tr("Cinque {0}", program_version()), TextStyle::title), line);
    column->Add(new Label(&dialog, tr("Five in a row: play it, learn it, program it.")), line);
    column->Add(new Label(&dialog, tr("Free software under the MIT licence."), TextStyle::note),
                line);
    column->Add(dialog_button(&dialog, wxID_CANCEL, tr("Close")),
                wxSizerFlags().Centre().TripleBorder(wxTOP | wxBOTTOM));
    auto* margins = new wxBoxSizer(wxVERTICAL);
    margins->Add(column, wxSizerFlags().Border(wxLEFT | wxRIGHT, dialog.FromDIP(32)));
    dialog.SetSizerAndFit(margins);
    dialog.CentreOnParent();
    dialog.ShowModal();
}

} // namespace cinque::gui
