// Setting a position up by hand.
#pragma once

#include "app/gui/shell/side_panel.hpp"
#include "core/play/set_up_table.hpp"

#include <wx/choice.h>

namespace cinque::gui {

class SetUpPanel final : public SidePanel {
public:
    explicit SetUpPanel(Shell& lent);

    void start(const Position& position) { set_up_.start(position); }

    [[nodiscard]] Table& table() override { return set_up_.table(); }
    [[nodiscard]] View view() override;
    void refresh(const wxString& status) override;
    void choose(Point point) override { set_up_.toggle(point); }

private:
    void finish();

    SetUpTable set_up_;
    wxChoice* placing_;
    wxChoice* turn_;
    WrappedText* status_ = nullptr;
    wxButton* clear_ = nullptr;
    wxButton* done_ = nullptr;
};

void add_set_up_command(Shell& shell);

} // namespace cinque::gui
