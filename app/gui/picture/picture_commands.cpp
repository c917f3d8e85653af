#include "app/gui/picture/picture_commands.hpp"

#include "app/gui/picture/image_editor.hpp"
#include "app/gui/picture/picture.hpp"
#include "app/gui/widgets/clipboard.hpp"
#include "app/gui/widgets/file_choosers.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/game/notation.hpp"
#include "core/play/status.hpp"
#include "core/records/png.hpp"
#include "core/system/folders.hpp"

#include <wx/datetime.h>

namespace cinque::gui {
namespace {

// The game as far as the board shows it, so that opening the picture gives the same position.
Record pictured_record(const Shell& shell) {
    const Game& game = shell.stage.activity().game();
    Record record{Game(game.start())};
    if (shell.stage.shows_game()) {
        Record whole = shell.session.tree().record();
        if (whole.line().game == game) {
            return whole;
        }
        record.header = whole.header;
        record.header.stated_outcome = {};
    }
    NodeId node = record.line().nodes.back();
    for (std::size_t index = 0; index < game.cursor(); ++index) {
        node = record.play(node, {game.moves()[index], game.mover(index)});
    }
    return record;
}

Message caption_of(const Shell& shell) {
    const Record record = pictured_record(shell);
    const Header& header = record.header;
    const auto name = [](const std::string& recorded, Stone side) {
        return recorded.empty() ? message("{0}", side) : message("{0} ({1})", recorded, side);
    };
    const Message rule = header.view_only ? verbatim(header.rule_word) : rule_name(header.rule);
    const Message result = stated_result_sentence(record.outcome());
    return message("{0} against {1}. {2}. {3}", name(header.black, Stone::black),
                   name(header.white, Stone::white), rule, result);
}

wxImage current_picture(const Shell& shell) {
    const Settings& settings = shell.session.settings();
    Scene scene =
        scene_of(shell.stage.activity().game(), settings.picture_numbers || settings.move_numbers);
    scene.coordinates = settings.coordinates;
    return picture_of(scene, shell.stage.theme(),
                      settings.picture_caption ? shell.stage.words(caption_of(shell)) : wxString());
}

std::string current_png(const Shell& shell) {
    return png_with_game(to_png(current_picture(shell)), pictured_record(shell));
}

Path picture_name() {
    return to_path(from_wx(wxDateTime::Now().Format("cinque-%Y-%m-%d-%H%M%S.png")));
}

void save_picture(const Shell& shell) {
    // Taken first, because computers play on behind the dialog.
    const wxImage picture = current_picture(shell);
    const Record record = pictured_record(shell);
    if (const auto file = choose_file_to_save(&shell.frame, tr("Save as PNG"), picture_name(),
                                              {{tr("PNG pictures"), {"png"}}})) {
        write_file(*file, png_with_game(to_png(picture), record));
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
    write_file(file, current_png(shell));
    start_detached(editor);
}

} // namespace

void add_picture_commands(Shell& shell) {
    shell.menus.add(MenuId::file,
                    {tr("Save as &PNG…"), "Ctrl+S", [&shell] { save_picture(shell); }});
    shell.menus.add(MenuId::file, {tr("Copy &Image"), "Ctrl+Shift+C",
                                   [&shell] { copy_image(current_picture(shell)); }});
    shell.menus.add(MenuId::file, {tr("&Edit Image"), "Ctrl+E", [&shell] { edit_picture(shell); }});
}

} // namespace cinque::gui
