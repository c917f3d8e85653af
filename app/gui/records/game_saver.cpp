#include "app/gui/records/game_saver.hpp"

#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/session/own_file.hpp"
#include "core/system/input.hpp"
#include "core/text/error.hpp"

#include <wx/datetime.h>

#include <utility>
#include <vector>

namespace cinque::gui {
namespace {

constexpr const char* save_topic = "save game";

Format format_of(const Path& file) {
    if (extension_of(file) == "psq") {
        return Format::psq;
    }
    return extension_of(file) == "txt" ? Format::text : Format::sgf;
}

bool has_unread_characters(const Record& record) {
    return write_game(record, Format::sgf).find("\uFFFD") != std::string::npos;
}

Path suggested_file(const std::optional<GameSource>& source) {
    if (!source || belongs_to_match(source->file)) {
        return path_from_wx(wxDateTime::Now().Format("cinque-%Y-%m-%d-%H%M.sgf"));
    }
    return Path(source->file).replace_extension("sgf");
}

} // namespace

GameSaver::GameSaver(Shell& shell, std::function<void(const Path&, bool)> saved)
    : shell_(shell), saved_(std::move(saved)),
      table_events_(shell.session.table().listen([this](TableEvent event) {
          if (event == TableEvent::started) {
              saves_again_ = false;
              shell_.stage.notices().withdraw(save_topic);
          }
      })) {}

void GameSaver::save_shown_game() {
    ask_and_save(shell_.stage.shows_tree() ? current_game()
                                           : Saving{Record(shell_.stage.activity().game())});
}

void GameSaver::save(const Record& record) {
    Saving saving = current_game();
    saving.record = record;
    ask_and_save(std::move(saving));
}

void GameSaver::save_changes() {
    if (saves_under_way_ > 0) {
        saves_again_ = true;
    } else if (const Saving saving = current_game();
               saving.source && can_save_back(*saving.source)) {
        write(saving, saving.source->file);
    } else {
        ask_and_save(saving);
    }
}

GameSaver::Saving GameSaver::current_game() const {
    const CurrentGame& game = shell_.session.current();
    return {game.tree.record(), game.file, game.id, game.tree.version()};
}

void GameSaver::ask_and_save(Saving saving) {
    const auto file = choose_file_to_save(
        &shell_.frame, tr("Save Game"), suggested_file(saving.source),
        {{tr("SGF games"), {"sgf"}}, {tr("Piskvork games"), {"psq"}}, {tr("Move lists"), {"txt"}}});
    if (!file) {
        return;
    }
    const std::vector<Message> lost = losses(saving.record, format_of(*file));
    if (!lost.empty() && !confirm(&shell_.frame, tr("This format cannot hold the whole game."),
                                  shell_.stage.words(lost, '\n'), tr("Save Anyway"))) {
        return;
    }
    const bool is_copy = saving.source && !would_overwrite(saving.source->file, *file);
    if (is_copy && has_unread_characters(saving.record) &&
        !confirm(&shell_.frame, tr("Some text of this game could not be read."),
                 tr("The copy will not have it. To keep it, open {0} again and choose its "
                    "character set.",
                    to_utf8(saving.source->file.filename())),
                 tr("Save Anyway"))) {
        return;
    }
    saving.is_whole = lost.empty();
    if (!saving.source || !would_overwrite(saving.source->file, *file)) {
        saving.source = place_for_new_game(*file);
        if (saving.source && saving.source->index > 0 &&
            !confirm(&shell_.frame, tr("Add this game to {0}?", to_utf8(file->filename())),
                     tr("It holds other games, which stay as they are."), tr("Add"))) {
            return;
        }
    }
    write(saving, *file);
}

// The queue finishes its work before the program ends. A refusal is told once, not retried.
void GameSaver::write(const Saving& saving, const Path& file) {
    ++saves_under_way_;
    shell_.session.saves().add(save_topic, [this, saving, file]() -> SaveQueue::Then {
        try {
            if (belongs_to_match(file)) {
                throw Error(message(
                    "{0} belongs to a match, which writes it anew. Save under another name.",
                    to_utf8(file)));
            }
            const GameSource saved = save_game(saving.record, file, format_of(file), saving.source);
            return [this, saving, saved] {
                note_saved(saving, saved);
                if (--saves_under_way_ == 0 && std::exchange(saves_again_, false)) {
                    save_changes();
                }
            };
        } catch (const Error& error) {
            return [this, reason = error.reason()] {
                --saves_under_way_;
                saves_again_ = false;
                shell_.stage.notices().post({shell_.stage.words(reason),
                                             {{tr("Save As…"), [this] { save_shown_game(); }}},
                                             save_topic});
            };
        }
    });
}

void GameSaver::note_saved(const Saving& saving, const GameSource& saved) {
    const bool is_current_game = saving.game_id == shell_.session.current().id;
    if (is_current_game) {
        // An export of a part of the game does not take the place of its file.
        const std::optional<GameSource>& own = shell_.session.current().file;
        if (saving.is_whole || !own || would_overwrite(own->file, saved.file)) {
            shell_.session.set_file(saved);
        }
        shell_.stage.notices().withdraw(save_topic);
        if (saving.is_whole) {
            shell_.session.mark_saved(saving.version);
        }
    }
    if (saved.games > 1) {
        shell_.stage.notices().post({tr("Saved as game {0} of {1}. Its other games are unchanged.",
                                        saved.index + 1, to_utf8(saved.file.filename())),
                                     {},
                                     save_topic});
    }
    saved_(saved.file, is_current_game);
}

} // namespace cinque::gui
