// A session with its own folder, clock and players, that a test can quit and start again.
#pragma once

#include "core/game/notation.hpp"
#include "core/play/session.hpp"
#include "tests/core/play/manual_executor.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/scripted_player.hpp"
#include "tests/support/temporary_folder.hpp"

#include <memory>
#include <string>
#include <vector>

namespace cinque::test {

// Every player fills the board from a1, row by row.
class SessionRig {
public:
    SessionRig() { restart(); }

    [[nodiscard]] std::unique_ptr<Session> another_session() {
        return std::make_unique<Session>(SessionNeeds{
            .executor = executor,
            .resolve =
                [this](const std::string& spec) {
                    if (spec == missing_player) {
                        throw Error(verbatim("Its file is gone."));
                    }
                    return PlayerChoice{.spec = spec, .info = {.name = spec}};
                },
            .make_player =
                [](const PlayerChoice&) {
                    return std::make_unique<ScriptedPlayer>(
                        [](const Request& request, const Watch&) {
                            return request.position.board().free_points().front();
                        });
                },
            .show_notice = [this](const Message& notice) { notices.push_back(render(notice)); },
            .config_folder = folder / "user",
            .data_folder = folder / "user"});
    }

    void restart() {
        session.reset();
        session = another_session();
    }

    void restart_without_storage() {
        session.reset();
        std::filesystem::remove_all(folder / "user");
        write_file(folder / "user", "A file is in the way of the folder.");
        restart();
    }

    void wait() { executor.pass(Milliseconds(session->settings().setup.reply_pause_ms)); }

    // The person's moves, each followed by any reply.
    void play(std::string_view moves) {
        for (const Point point : parse_points(moves)) {
            table().play(point);
            wait();
        }
    }

    [[nodiscard]] Table& table() const { return session->table(); }
    [[nodiscard]] std::string played() const { return format_points(table().game().played()); }
    [[nodiscard]] std::vector<HistoryEntry> history() const {
        return session->history().list().entries;
    }

    TemporaryFolder folder;
    std::string missing_player;
    std::vector<std::string> notices;
    ManualExecutor executor;
    std::unique_ptr<Session> session;
};

} // namespace cinque::test
