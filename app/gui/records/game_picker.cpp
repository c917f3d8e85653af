#include "app/gui/records/game_picker.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <utility>

namespace cinque::gui {
namespace {

constexpr int thumbnail_side = 68;
constexpr int preview_side = 300;

// The part of the board with the stones, in a clear margin. It is drawn large and reduced, or the
// grid would hide them.
wxImage thumbnail(Painter& painter, const Scene& scene, int side) {
    constexpr int enlargement = 6;
    constexpr int fewest_cells = 7;
    const Geometry geometry = painter.geometry(scene, enlargement * side);
    wxRect stones;
    for (const SceneStone& stone : scene.stones) {
        stones.Union(Painter::extent(geometry, stone.point));
    }
    const int width = std::min(
        std::max({stones.width, stones.height, fewest_cells * geometry.cell()}), geometry.side());
    wxRect square = wxRect(0, 0, width, width).CentreIn(stones);
    square.x = std::clamp(square.x, 0, geometry.side() - width);
    square.y = std::clamp(square.y, 0, geometry.side() - width);
    const int margin = side / 15;
    wxImage picture = painter.image(scene, geometry.side()).GetSubImage(square);
    picture.Rescale(side - 2 * margin, side - 2 * margin, wxIMAGE_QUALITY_HIGH);
    return picture.Size({side, side}, {0, margin});
}

} // namespace

GamePicker::GamePicker(const Shell& shell, const wxString& title, Rows rows)
    : wxDialog(&shell.frame, wxID_ANY, title, wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      rows_(std::move(rows)), thumbnails_(shell.stage.theme()),
      list_(new RecordList(this, tr("Games"), rows_.columns, rows_.texts)),
      preview_(new BoardView(this, shell.stage.theme())), note_(new WrappedText(this, {}, 2)),
      open_(dialog_button(this, wxID_OK, tr("Open"))), side_(new wxBoxSizer(wxVERTICAL)),
      buttons_(new wxBoxSizer(wxHORIZONTAL)) {
    list_->set_pictures(FromDIP(thumbnail_side), [this](std::size_t index) {
        return thumbnail(thumbnails_, final_board(index), FromDIP(thumbnail_side));
    });
    preview_->SetMinSize(FromDIP(wxSize(preview_side, preview_side)));
    side_->Add(preview_);
    side_->Add(note_, wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM));
    buttons_->AddStretchSpacer();
    buttons_->Add(dialog_button(this, wxID_CANCEL, tr("Close")), wxSizerFlags().Border(wxRIGHT));
    buttons_->Add(open_);
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(list_, wxSizerFlags(1).Expand().DoubleBorder(wxRIGHT));
    top->Add(side_, wxSizerFlags().Expand());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(top, wxSizerFlags(1).Expand().DoubleBorder());
    column->Add(buttons_, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxBOTTOM));
    SetSizer(column);
    SetMinSize(size_on_screen(shell.frame, {860, 560}));
    SetSize(size_on_screen(shell.frame, {960, 720}));
    CentreOnParent();
    open_->SetDefault();
    list_->SetFocus();
    list_->Bind(wxEVT_LIST_ITEM_SELECTED, [this](wxListEvent&) { show_selection(); });
    list_->Bind(wxEVT_LIST_ITEM_ACTIVATED, [this](wxListEvent&) {
        if (open_->IsEnabled()) {
            EndModal(wxID_OK);
        }
    });
}

void GamePicker::set_count(std::size_t count) {
    list_->set_count(count);
    show_selection();
}

void GamePicker::add_beside(wxWindow* control) {
    side_->Add(control, wxSizerFlags(1).Expand());
}

void GamePicker::add_button(wxButton* control) {
    buttons_->Prepend(control);
    control->Bind(wxEVT_UPDATE_UI,
                  [this](wxUpdateUIEvent& event) { event.Enable(selection().has_value()); });
}

std::optional<std::size_t> GamePicker::run() {
    return ShowModal() == wxID_OK ? selection() : std::nullopt;
}

Scene GamePicker::final_board(std::optional<std::size_t> index) const {
    const Record* const record = index ? rows_.record(*index) : nullptr;
    Scene scene = record != nullptr ? scene_of(record->line().game) : Scene();
    scene.coordinates = false;
    return scene;
}

void GamePicker::show_selection() {
    const std::optional<std::size_t> index = selection();
    preview_->show(final_board(index));
    note_->set_text(index ? tr(rows_.note(*index), preview_->theme().on_paper)
                          : tr("The games that you play will be kept here."));
    open_->Enable(index && rows_.record(*index) != nullptr);
}

} // namespace cinque::gui
