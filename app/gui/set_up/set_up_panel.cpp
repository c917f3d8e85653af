#include "app/gui/set_up/set_up_panel.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <wx/sizer.h>

namespace cinque::gui {

SetUpPanel::SetUpPanel(Shell& lent)
    : SidePanel(lent, tr("Set Up Position")),
      placing_(choice(this, tr("Stones to place"),
                      [this](std::size_t index) {
                          set_up_.choose_placing(static_cast<Placing>(index));
                          refresh_if_shown();
                      })),
      turn_(choice(this, tr("Side to move"), [this](std::size_t index) {
          set_up_.choose_turn(index == 0 ? Stone::black : Stone::white);
          refresh_if_shown();
      })) {
    add(placing_);
    add(turn_);
    status_ = add_status();
    add_row({clear_ = button(this, tr("Clear the Board"),
                             [this] {
                                 set_up_.clear_or_restore();
                                 refresh_if_shown();
                             }),
             done_ = button(this, tr("Use Position"), [this] { finish(); })});
    GetSizer()->AddStretchSpacer();
    add(way_back());
}

View SetUpPanel::view() {
    const Message objection = set_up_.objection();
    return {.scene = scene_of(game()),
            .status = {objection.empty()
                           ? message("Click a point to place a stone, and a stone to take it off. "
                                     "The position then takes the place of the game.")
                           : objection},
            .placing = set_up_.next_stone()};
}

void SetUpPanel::refresh(const wxString& status) {
    const Stage& stage = shell.stage;
    // In the order of Placing.
    set_items(*placing_,
              {tr("Place in turns"), stage.words(message("Place for {0}", Stone::black)),
               stage.words(message("Place for {0}", Stone::white))},
              static_cast<std::size_t>(set_up_.placing()));
    set_items(*turn_,
              {stage.words(message("{0} to move", Stone::black)),
               stage.words(message("{0} to move", Stone::white))},
              set_up_.position().to_move() == Stone::black ? 0 : 1);
    status_->set_text(status);
    set_label(*clear_, set_up_.can_restore() ? tr("Bring Back") : tr("Clear the Board"));
    done_->Enable(set_up_.objection().empty());
    Layout();
}

void SetUpPanel::choose(Point point) {
    set_up_.toggle(point);
    refresh_if_shown();
}

void SetUpPanel::finish() {
    shell.session.set_up(set_up_.position());
    shell.stage.return_to_game();
}

} // namespace cinque::gui
