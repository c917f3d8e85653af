#include "app/gui/match/match_menu.hpp"

#include "app/gui/match/match_window.hpp"
#include "app/gui/match/new_match_dialog.hpp"
#include "app/gui/match/open_match_dialog.hpp"
#include "app/gui/widgets/thread_executor.hpp"

namespace cinque::gui {

void new_match(const MatchHost& host, const Catalogue& catalogue, int size, Rule rule) {
    ThreadExecutor executor;
    if (const auto loaded = NewMatchDialog(host.parent, executor, catalogue, size, rule).ask()) {
        (new MatchWindow(host, *loaded, catalogue))->Show();
    }
}

void open_match(const MatchHost& host, const Catalogue& catalogue) {
    ThreadExecutor executor;
    if (const auto loaded = OpenMatchDialog(host.parent, executor).ask()) {
        (new MatchWindow(host, *loaded, catalogue))->Show();
    }
}

} // namespace cinque::gui
