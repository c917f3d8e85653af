#include "app/flags/player_flags.hpp"
#include "app/gui/main_window.hpp"
#include "app/gui/widgets/controls.hpp"
#include "app/gui/widgets/dialogs.hpp"
#include "app/gui/widgets/language.hpp"
#include "app/gui/widgets/words.hpp"
#include "core/players/catalogue.hpp"
#include "core/system/environment.hpp"
#include "core/system/folders.hpp"

#include <wx/app.h>

#include <random>
#include <utility>

namespace cinque::gui {
namespace {

class App final : public wxApp {
public:
    App(Launch launch, std::string language)
        : launch_(std::move(launch)), language_(std::move(language)) {}

    bool OnInit() override {
        SetAppName("cinque");
#if defined(__WXMSW__) && wxCHECK_VERSION(3, 3, 0)
        SetAppearance(Appearance::System);
#endif
        use_language(language_);
        SetAppDisplayName(tr("Cinque"));
        start_loading_fonts();
        allow_short_lists();
        window_ = new MainWindow(launch_);
        window_->Show();
        return true;
    }

    // The game is saved after every move, so the program can afford to go on.
    bool OnExceptionInMainLoop() override {
        try {
            throw;
        } catch (const Error& error) {
            show_error(nullptr, tr(error.reason()), tr("Cinque"));
        } catch (const std::exception& error) {
            show_error(nullptr, tr("Something went wrong: {0}", error.what()), tr("Cinque"));
        }
        return true;
    }

#ifdef __WXOSX__
    void MacOpenFile(const wxString& file) override { window_->open_file(path_from_wx(file)); }
#endif

private:
    Launch launch_;
    std::string language_;
    MainWindow* window_ = nullptr;
};

// Nothing if the flags asked only for the help or the version.
std::optional<Launch> read_flags(std::vector<std::string> arguments) {
    // macOS may add the process's serial number to a program that the Finder starts.
    std::erase_if(arguments, [](const std::string& word) { return word.starts_with("-psn_"); });
    Launch launch{.seed = std::random_device()()};
    GameOrder game;
    Flags flags("cinque", "Five in a row.", "cinque --black hard --white human --size 19");
    flags.value({"FILE", "", "A game to open"},
                [&launch](const std::string& typed) { launch.file = to_path(typed); });
    const auto seat = [](std::optional<std::string>& target) {
        return [&target](const std::string& typed) {
            target = to_lower(typed) == human_spec ? to_lower(typed) : resolve_player(typed).spec;
        };
    };
    flags.value({"--black", "human|PLAYER", "Who plays Black"}, seat(game.black));
    flags.value({"--white", "human|PLAYER", "Who plays White"}, seat(game.white));
    flags.size(game.size, "The board's size");
    flags.rule(game.rule, "The rule");
    flags.integer({"--seed", "N", "Makes the computer's games repeatable"}, launch.seed,
                  std::uint64_t{0});
    add_player_flags(flags, launch.player_settings);
    if (!flags.parse(std::move(arguments))) {
        return std::nullopt;
    }
    if (game.black || game.white || game.size || game.rule) {
        launch.game = game;
    }
    return launch;
}

} // namespace
} // namespace cinque::gui

// The flags are read before wxWidgets starts, so that --help needs no display.
int main(int argc, char** argv) {
    using namespace cinque;
    return run_program("cinque", [&] {
        if (std::optional<gui::Launch> launch = gui::read_flags(program_arguments(argc, argv))) {
#ifdef NDEBUG
            wxDisableAsserts();
#endif
            const std::string language =
                SettingsFile::peek_language(settings_path(user_config_folder()));
            if (!language.empty()) {
                // For GTK's own words, as in its file chooser. It reads this when it starts.
                set_environment_variable("LANGUAGE", language);
            }
            wxApp::SetInstance(new gui::App(std::move(*launch), language));
            int own_count = 1;
            if (wxEntry(own_count, argv) != 0) {
                throw Error(message("The window could not be opened."));
            }
        }
    });
}
