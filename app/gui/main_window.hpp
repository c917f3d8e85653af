// The main window. It owns the session, and wires the features together.
#pragma once

#include "core/players/make_player.hpp"
#include "core/session/session.hpp"

#include <wx/frame.h>

#include <memory>
#include <optional>

namespace cinque::gui {

// What the command line asks for.
struct Launch {
    std::optional<Path> file;
    std::optional<GameOrder> game;
    PlayerSettings player_settings;
    std::uint64_t seed = 0;
};

class Stage;

class MainWindow final : public wxFrame {
public:
    explicit MainWindow(const Launch& launch);
    ~MainWindow() override;

    // A game, a plugin or an engine.
    void open_file(const Path& file);
    // Looks every player in use up again, and makes it anew.
    void reload_players();

    [[nodiscard]] Session& session() const;
    [[nodiscard]] Stage& stage() const;

private:
    struct Parts;

    void add_commands(const Launch& launch);
    void seat_loaded_players();
    void on_close(wxCloseEvent& event);

    std::unique_ptr<Parts> parts_;
};

} // namespace cinque::gui
