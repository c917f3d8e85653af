#include "app/gui/picture/picture_commands.hpp"

#include "app/gui/picture/diagram_dialog.hpp"
#include "app/gui/picture/image_editor.hpp"
#include "app/gui/picture/picture.hpp"
#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/records/png.hpp"
#include "core/session/result_words.hpp"
#include "core/system/folders.hpp"
#include "core/text/error.hpp"

#include <wx/datetime.h>

#include <memory>
#include <optional>
#include <utility>

namespace cinque::gui {
namespace {

// What the board shows, with the names, labels and marks of its record if it has one.
Diagram diagram_of_board(const Shell& shell) {
    const Settings& settings = shell.session.settings();
    const GameTree& tree = shell.session.tree();
    Game game = shell.stage.activity().game();
    Diagram diagram{.last_move = game.cursor(),
                    .style = {.numbers = settings.picture_numbers || settings.move_numbers,
                              .coordinates = settings.coordinates}};
    if (game.start() == tree.game().start() && game.moves() == tree.game().moves() &&
        !shell.stage.activity().forbids_help()) {
        diagram.record = tree.record();
        diagram.line = tree.line();
    } else {
        game.forget_redo_moves();
        diagram.record = Record(game);
        diagram.line = diagram.record.line();
    }
    return diagram;
}

struct BoardPicture {
    wxImage image;
    Record record; // For the PNG to carry.

    [[nodiscard]] std::string png() const { return png_with_game(to_png(image), record); }
};

// At the end of its main line a game goes along whole, with its comments and variations.
BoardPicture current_picture(const Shell& shell) {
    Diagram diagram = diagram_of_board(shell);
    Record shown = diagram.shown_record();
    Painter painter(shell.stage.theme());
    const wxString caption = shell.session.settings().picture_caption
                                 ? shell.stage.words(picture_caption(shown))
                                 : wxString();
    return {picture_of(painter, diagram.scene(), {.caption = caption}),
            diagram.shows_the_end() ? std::move(diagram.record) : std::move(shown)};
}

Path picture_name() {
    return to_path(from_wx(wxDateTime::Now().Format("cinque-%Y-%m-%d-%H%M%S.png")));
}

void save_picture(const Shell& shell) {
    // Taken first, because computers play on behind the dialog.
    const BoardPicture picture = current_picture(shell);
    if (const auto file = choose_file_to_save(&shell.frame, tr("Save as PNG"), picture_name(),
                                              {{tr("PNG pictures"), {"png"}}})) {
        write_file(*file, picture.png());
    }
}

void edit_picture(const Shell& shell) {
    // Not a temporary file: the editor saves the user's work over it.
    const Path folder = user_data_folder() / "pictures";
    create_folder(folder);
    Path file = folder / picture_name();
    for (std::error_code unreadable; std::filesystem::exists(file, unreadable);) {
        file.replace_filename(file.stem().concat("+.png"));
    }
    const Command editor = image_editor_command(shell.session.settings().image_editor, file);
    write_file(file, current_picture(shell).png());
    start_detached(editor);
}

} // namespace

void offer_picture_at_the_end(Shell& shell) {
    const auto save = [&shell] {
        try {
            save_picture(shell);
        } catch (const Error& error) {
            shell.stage.notify(error.reason());
        }
    };
    shell.stage.decorate([&shell, save](View& view) {
        if (shell.stage.shows_game() && !view.ending.empty()) {
            view.ending_actions.push_back({tr("Save Picture"), save});
        }
    });
}

void add_picture_commands(Shell& shell) {
    const auto shape = [&shell, choices = std::make_shared<std::optional<DiagramChoices>>()] {
        if (!*choices) {
            const Settings& settings = shell.session.settings();
            *choices = {{.coordinates = settings.coordinates}, settings.picture_caption};
        }
        const std::optional<GameSource>& file = shell.session.current().file;
        save_diagram(shell, diagram_of_board(shell), **choices,
                     file && shell.stage.shows_tree() ? file->file.filename() : picture_name());
    };
    const auto add = [&shell](MenuCommand command) {
        // A picture would show the position that a break hides.
        command.enabled = [&shell] {
            return !shell.stage.shows_game() || !shell.session.table().is_on_break();
        };
        shell.menus.add(MenuId::file, std::move(command));
    };
    add({tr("Save as &PNG…"), "Ctrl+S", [&shell] { save_picture(shell); }});
    add({tr("Save &Diagram…"), "Ctrl+Shift+G", shape});
    add({tr("Copy &Image"), "Ctrl+Shift+C",
         [&shell] { copy_image(current_picture(shell).image); }});
    add({tr("&Edit Image"), "Ctrl+E", [&shell] { edit_picture(shell); }});
}

} // namespace cinque::gui
