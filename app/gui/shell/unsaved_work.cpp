#include "app/gui/shell/unsaved_work.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/session/study_words.hpp"

#include <memory>
#include <string>
#include <utility>

namespace cinque::gui {
namespace {

class UnsavedWork {
public:
    explicit UnsavedWork(Shell& shell)
        : shell_(shell), changes_(shell.session.listen([this] { follow_game(); })),
          writes_(shell.session.saves().listen([this] { follow_writes(); })) {
        follow_game();
    }

private:
    void follow_game() {
        const CurrentGame& game = shell_.session.current();
        if (std::exchange(game_id_, game.id) != game.id) {
            shell_.stage.notices().withdraw(displaced_topic);
            if (const Message told = std::exchange(if_displaced_, {}); !told.empty()) {
                shell_.stage.notices().post(
                    {.text = tr(told), .topic = displaced_topic, .is_for_every_page = true});
            }
        }
        const Message file = file_title(game);
        if (game.state != GameState::unsaved || file.empty()) {
            if_displaced_ = {};
        } else if (game.file) {
            if_displaced_ = message("Your unsaved changes to {0} are kept in the history.", file);
        } else if (!shell_.stage.shows_game()) {
            if_displaced_ = message("Your unsaved study is kept in the history.");
        }
        show_title();
    }

    void follow_writes() {
        const std::optional<Message>& problem = shell_.session.saves().problem();
        if (std::exchange(has_problem_, problem.has_value()) == problem.has_value()) {
            return;
        }
        // The title goes on saying it after the notice has been closed.
        show_title();
        if (problem) {
            shell_.stage.notices().post(
                {.text = tr("Your latest games or settings are not saved yet. You can play on, and "
                            "Cinque keeps trying. {0}",
                            *problem),
                 .topic = problem_topic,
                 .is_for_every_page = true});
        } else {
            shell_.stage.notices().withdraw(problem_topic);
        }
    }

    void show_title() const {
        const wxString title = tr(window_title(shell_.session.current(), has_problem_));
        if (shell_.frame.GetTitle() != title) {
            shell_.frame.SetTitle(title);
        }
    }

    static constexpr const char* problem_topic = "unsaved";
    static constexpr const char* displaced_topic = "displaced";

    Shell& shell_;
    std::string game_id_;
    Message if_displaced_; // What to say if another game takes that one's place.
    bool has_problem_ = false;
    Subscription changes_;
    Subscription writes_;
};

} // namespace

Subscription watch_for_unsaved_work(Shell& shell) {
    return std::make_shared<UnsavedWork>(shell);
}

bool may_quit(const Shell& shell) {
    SaveQueue& saves = shell.session.saves();
    return saves.flush() ||
           confirm(&shell.frame, tr("Quit without saving?"),
                   tr("Your latest games or settings would be lost. {0}", *saves.problem()),
                   tr("Quit Anyway"));
}

} // namespace cinque::gui
