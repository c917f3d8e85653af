#include "app/gui/play/endings.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/play/status.hpp"

namespace cinque::gui {

void resign(const Shell& shell) {
    if (!shell.session.table().is_serious() || shell.stage.confirm_resignation()) {
        shell.session.resign();
    }
}

void offer_draw(const Shell& shell) {
    Table& table = shell.session.table();
    const Message rival = seat_name(table.seats(), opponent(table.side_to_act()));
    if (table.seats().mode() == Mode::two_players &&
        !confirm(&shell.frame, tr("Agree to a draw?"),
                 tr("The game ends as a draw if both of you agree."), tr("Agree"))) {
        return;
    }
    // The clock has run on behind the question.
    if (!shell.session.can_offer_draw()) {
        return;
    }
    switch (table.offer_draw()) {
    case DrawAnswer::accepted:
        break;
    case DrawAnswer::too_early:
        shell.stage.say(message("{0} declines: it is too early for a draw.", rival));
        break;
    case DrawAnswer::hopes_to_win:
        shell.stage.say(message("{0} declines: it still hopes to win.", rival));
        break;
    case DrawAnswer::has_proven_win:
        shell.stage.say(message("{0} declines: it has a proven win.", rival));
        break;
    }
}

} // namespace cinque::gui
