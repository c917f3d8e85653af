#include "app/gui/shell/footer.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/menu_button.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

#include <utility>

namespace cinque::gui {

Footer::Footer(wxWindow* parent, wxWindow& board, std::function<void()> new_game,
               std::function<void(const std::string&)> play_typed)
    : wxPanel(parent), board_(board), play_typed_(std::move(play_typed)),
      links_(new wxBoxSizer(wxHORIZONTAL)) {
    links_->AddStretchSpacer();
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(button(this, tr("New Game"), std::move(new_game)), wxSizerFlags().Expand());
    row->Add(links_, wxSizerFlags(1).Expand());
    SetSizer(row);
}

void Footer::add_link(const wxString& label, std::function<void()> run) {
    links_->Add(new FlatButton(this, label, TextStyle::plain, std::move(run)),
                wxSizerFlags().Expand());
}

void Footer::type_move(const std::string& letter) {
    if (box_ == nullptr) {
        box_ = new MoveBox(this, {play_typed_, [this] { show_box(false); }});
        GetSizer()->Add(box_, wxSizerFlags(1).CentreVertical().Border(wxLEFT));
    }
    show_box(true);
    box_->begin(letter);
}

void Footer::show_box(bool shown) {
    if (!shown && box_->HasFocus()) {
        board_.SetFocus();
    }
    box_->Show(shown);
    links_->ShowItems(!shown);
    Layout();
}

} // namespace cinque::gui
