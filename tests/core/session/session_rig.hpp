// A session with its own folder, clock and players, that a test can quit and start again.
#pragma once

#include "core/game/notation.hpp"
#include "core/session/session.hpp"
#include "core/text/error.hpp"
#include "tests/support/diagram.hpp"
#include "tests/support/manual_executor.hpp"
#include "tests/support/scripted_player.hpp"
#include "tests/support/temporary_folder.hpp"

#include <memory>
#include <set>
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

    // Makes every write to one of the user's files or folders fail, as a full disk does.
    void block(const std::string& name) {
        const Path path = folder / "user" / name;
        create_folder(path.parent_path());
        if (std::filesystem::exists(path)) {
            std::filesystem::rename(path, Path(path).concat(".away"));
        }
        name.ends_with(".lock") ? create_folder(path) : write_file(path, "In the way.");
        blocked.insert(name);
    }

    void unblock_all() {
        for (const std::string& name : std::exchange(blocked, {})) {
            const Path path = folder / "user" / name;
            std::filesystem::remove(path);
            if (const Path away = Path(path).concat(".away"); std::filesystem::exists(away)) {
                std::filesystem::rename(away, path);
            }
        }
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
        session->saves().flush();
        return session->history().list().entries;
    }

    TemporaryFolder folder;
    std::set<std::string> blocked;
    std::string missing_player;
    std::vector<std::string> notices;
    ManualExecutor executor;
    std::unique_ptr<Session> session;
};

} // namespace cinque::test
