#include "app/gui/shell/unsaved_work.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"

#include <utility>

namespace cinque::gui {

Subscription watch_for_unsaved_work(Shell& shell) {
    return shell.session.saves().listen([&shell, had_problem = false]() mutable {
        constexpr const char* topic = "unsaved";
        const std::optional<Message>& problem = shell.session.saves().problem();
        if (std::exchange(had_problem, problem.has_value()) == problem.has_value()) {
            return;
        }
        // The title goes on saying it after the notice has been closed.
        shell.frame.SetTitle(problem ? tr("Cinque (not saved)") : tr("Cinque"));
        if (problem) {
            shell.stage.notices().post(
                {.text = tr("Your latest games or settings are not saved yet. You can play on, and "
                            "Cinque keeps trying. {0}",
                            *problem),
                 .topic = topic,
                 .is_for_every_page = true});
        } else {
            shell.stage.notices().withdraw(topic);
        }
    });
}

bool may_quit(const Shell& shell) {
    SaveQueue& saves = shell.session.saves();
    return saves.flush() ||
           confirm(&shell.frame, tr("Quit without saving?"),
                   tr("Your latest games or settings would be lost. {0}", *saves.problem()),
                   tr("Quit Anyway"));
}

} // namespace cinque::gui
