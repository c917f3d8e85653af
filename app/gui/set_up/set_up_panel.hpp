// Setting a position up by hand.
#pragma once

#include "app/gui/shell/side_panel.hpp"
#include "core/study/position_editor.hpp"

#include <wx/choice.h>

namespace cinque::gui {

class SetUpPanel final : public SidePanel {
public:
    explicit SetUpPanel(Shell& lent);

    // From the position on the board.
    void start() { set_up_.start(shell.stage.activity().game().position()); }

    [[nodiscard]] const Game& game() override { return set_up_.game(); }
    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;
    void choose(Point point) override;

private:
    void finish();

    PositionEditor set_up_;
    wxChoice* placing_;
    wxChoice* turn_;
    WrappedText* status_ = nullptr;
    wxButton* clear_ = nullptr;
    wxButton* done_ = nullptr;
};

} // namespace cinque::gui
