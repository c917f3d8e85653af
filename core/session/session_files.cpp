// Studies and files: how a game becomes a study, and whether its file holds all of it.
#include "core/session/session.hpp"

#include <utility>

namespace cinque {

void Session::new_study() {
    open(Record(settings().setup.size, settings().setup.rule));
}

void Session::reopen(HistoryEntry study) {
    // With its old id, so that it replaces its entry if it goes back unchanged.
    replace_game({.tree = GameTree(std::move(study.record), NewLine::becomes_variation),
                  .origin = GameOrigin::opened,
                  .state = GameState::unsaved,
                  .own_side = study.person,
                  .id = study.id.substr(study.id.rfind('-') + 1),
                  .file = std::move(study.file)},
                 {}, random_.next());
}

void Session::edit(Edit edit) {
    table_.browse([&edit](GameTree& own) { own.apply(std::move(edit)); });
}

void Session::add_line(std::span<const Point> moves) {
    table_.browse([moves](GameTree& own) { own.add_line(moves); });
}

void Session::keep_in_record(const std::function<void(Record&)>& change) {
    game_.tree.edit(change);
    if (game_.file && !is_played()) {
        game_.saved_version.reset();
        follow_edits();
    }
    autosave();
    changed_.emit();
}

void Session::set_file(GameSource file) {
    // Another start may have another working folder.
    std::error_code error;
    if (Path absolute = std::filesystem::absolute(file.file, error); !error) {
        file.file = std::move(absolute);
    }
    game_.file = std::move(file);
    autosave();
    changed_.emit();
}

void Session::mark_saved(std::uint64_t version) {
    // A played game belongs in the history, whatever file has it too.
    if (!is_played()) {
        game_.saved_version = version;
        follow_edits();
        autosave();
        changed_.emit();
    }
}

void Session::follow_edits() {
    if (game_.origin != GameOrigin::opened && tree().new_line() == NewLine::becomes_variation) {
        if (is_played()) {
            // The history's entry is of the game as it ended, and the study must not replace it.
            game_.id = game_.counted.history_id.empty() ? game_.id : new_game_id();
            game_.counted = {};
            end_seriousness();
            game_.saved_version.reset();
        }
        game_.origin = GameOrigin::opened;
    }
    if (!is_played()) {
        game_.state =
            game_.saved_version == tree().version() ? GameState::disposable : GameState::unsaved;
    }
}

} // namespace cinque
