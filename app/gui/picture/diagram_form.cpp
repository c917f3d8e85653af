#include "app/gui/picture/diagram_form.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/label.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/session/result_words.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <array>
#include <utility>

namespace cinque::gui {
namespace {

constexpr int form_gap = 8;
// The picture would otherwise grow without bounds from a text that is pasted by mistake.
constexpr std::size_t longest_caption = 1000;

} // namespace

DiagramForm::DiagramForm(wxWindow* parent, Diagram& diagram, DiagramChoices& choices,
                         bool crosses_and_circles, std::function<void()> changed)
    : wxPanel(parent), diagram_(diagram), choices_(choices),
      crosses_and_circles_(crosses_and_circles),
      move_on_board_(static_cast<int>(diagram.last_move)) {
    SetSizer(new wxBoxSizer(wxVERTICAL));
    add_kind();
    add_moves();
    add_switch(tr("&Number the moves"), choices.style.numbers);
    from_one_ = add_switch(tr("&Start the numbers at 1"), choices.style.numbers_from_one);
    add_switch(tr("C&oordinates"), choices.style.coordinates);
    add_switch(tr("C&rop to the stones"), choices.style.crop);
    add_switch(tr("&Black and white, for print"), choices.style.print);
    add_caption();
    extend_animation();
    read_controls();
    changed_ = std::move(changed);
}

wxString DiagramForm::caption() const {
    wxString text = choices_.has_caption ? caption_->GetValue() : wxString();
    text.Replace("\t", " ");
    text.Trim().Trim(false);
    return text.length() > longest_caption ? text.Left(longest_caption) + to_wx("…") : text;
}

void DiagramForm::add_kind() {
    static constexpr std::array<std::optional<Milliseconds>, 4> paces{
        std::nullopt, Milliseconds(2000), Milliseconds(1000), Milliseconds(500)};
    wxChoice* const kind = choice(this, tr("Kind of picture"), [this](std::size_t index) {
        choices_.pace = paces.at(index);
        extend_animation();
        read_controls();
    });
    set_items(*kind,
              {tr("One picture (PNG)"), tr("Slow animation (GIF)"), tr("Animation (GIF)"),
               tr("Quick animation (GIF)")},
              static_cast<std::size_t>(std::ranges::find(paces, choices_.pace) - paces.begin()));
    GetSizer()->Add(kind, wxSizerFlags().Expand());
}

void DiagramForm::add_moves() {
    auto* const grid = new wxFlexGridSizer(2, FromDIP(wxSize(form_gap, form_gap)));
    grid->AddGrowableCol(0);
    first_ = add_move_number(*grid, tr("From move"), diagram_.first_move);
    last_ = add_move_number(*grid, tr("Up to move"), diagram_.last_move);
    last_->SetRange(0, last_->GetMax());
    last_->SetValue(static_cast<int>(diagram_.last_move));
    // Each pushes the other along, but not while a number is half typed.
    first_->Bind(wxEVT_SPINCTRL, [this](wxSpinEvent&) {
        last_->SetValue(std::max(first_->GetValue(), last_->GetValue()));
        read_controls();
    });
    last_->Bind(wxEVT_SPINCTRL, [this](wxSpinEvent&) {
        first_->SetValue(std::min(first_->GetValue(), last_->GetValue()));
        read_controls();
    });
    GetSizer()->Add(grid, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, FromDIP(form_gap)));
}

wxSpinCtrl* DiagramForm::add_move_number(wxSizer& grid, const wxString& label, std::size_t value) {
    const auto moves = static_cast<int>(diagram_.line.game.moves().size());
    grid.Add(new Label(this, label), wxSizerFlags().CentreVertical());
    auto* const box =
        new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1,
                       std::max(moves, 1), static_cast<int>(value));
    set_accessible_name(*box, label);
    box->Enable(moves > 0);
    box->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
        if (changed_) {
            read_controls();
        }
    });
    grid.Add(box, wxSizerFlags().Expand());
    return box;
}

wxCheckBox* DiagramForm::add_switch(const wxString& label, bool& choice) {
    auto* const box = new wxCheckBox(this, wxID_ANY, label);
    box->SetValue(choice);
    box->Bind(wxEVT_CHECKBOX, [this, &choice](wxCommandEvent& event) {
        choice = event.IsChecked();
        read_controls();
    });
    GetSizer()->Add(box, wxSizerFlags().Border(wxTOP, FromDIP(form_gap)));
    return box;
}

void DiagramForm::add_caption() {
    add_switch(tr("Ca&ption"), choices_.has_caption);
    caption_ = new wxTextCtrl(this, wxID_ANY, {}, wxDefaultPosition, FromDIP(wxSize(240, 88)),
                              wxTE_MULTILINE);
    set_accessible_name(*caption_, tr("Text of the caption"));
    caption_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { changed_(); });
    GetSizer()->Add(caption_, wxSizerFlags().Expand().Border(wxTOP, FromDIP(form_gap)));
}

// An animation shows the whole line, unless the user has chosen where it ends.
void DiagramForm::extend_animation() {
    if (choices_.pace && last_->GetValue() == move_on_board_ && last_->IsEnabled()) {
        last_->SetValue(last_->GetMax());
    }
}

void DiagramForm::read_controls() {
    diagram_.first_move = static_cast<std::size_t>(first_->GetValue());
    diagram_.last_move = static_cast<std::size_t>(last_->GetValue());
    diagram_.style = choices_.style;
    from_one_->Enable(choices_.style.numbers && diagram_.first_move > 1);
    caption_->Enable(choices_.has_caption);
    if (caption_->GetValue() == suggested_caption_) {
        // An animation's would give the result away, from its first frame.
        const Header& header = diagram_.record.header;
        const Message players = message("{0} – {1}", name_in_record(header, Stone::black),
                                        name_in_record(header, Stone::white));
        suggested_caption_ = tr(choices_.pace ? players : picture_caption(diagram_.shown_record()),
                                crosses_and_circles_);
        caption_->ChangeValue(suggested_caption_);
    }
    if (changed_) {
        changed_();
    }
}

} // namespace cinque::gui
