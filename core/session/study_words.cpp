#include "core/session/study_words.hpp"

#include "core/play/status.hpp"
#include "core/session/result_words.hpp"

#include <string>

namespace cinque {

Message file_title(const CurrentGame& game) {
    if (game.origin == GameOrigin::played) {
        return {};
    }
    if (!game.file) {
        const bool has_edits =
            game.origin == GameOrigin::opened && game.state == GameState::unsaved;
        return has_edits ? message("Untitled") : Message();
    }
    const Message name = inline_name(to_utf8(game.file->file.filename()));
    return game.file->games > 1 ? message("{0}, game {1}", name, game.file->index + 1) : name;
}

Message window_title(const CurrentGame& game, bool writes_fail) {
    Message program = writes_fail ? message("Cinque (not saved)") : message("Cinque");
    const Message file = file_title(game);
    if (file.empty()) {
        return program;
    }
    return game.state == GameState::unsaved ? message("{0} (not saved) – Cinque", file)
                                            : message("{0} – {1}", file, program);
}

Message study_heading(const Record& record) {
    const Header& header = record.header;
    Message heading;
    if (!header.black.empty() || !header.white.empty() ||
        (header.event.empty() && !header.date.empty())) {
        heading = message("{0} – {1}", name_in_record(header, Stone::black),
                          name_in_record(header, Stone::white));
    }
    for (const std::string& part : {header.event, header.date}) {
        if (!part.empty()) {
            heading = heading.empty() ? inline_name(part)
                                      : message("{0} · {1}", heading, inline_name(part));
        }
    }
    return heading.empty() ? message("Names, event and result") : heading;
}

std::vector<Message> study_status(const Session& session) {
    const GameTree& tree = session.tree();
    std::vector sentences{tree.is_over() ? stated_result_sentence(tree.outcome())
                                         : message("{0} to move.", tree.game().to_move())};
    if (session.is_played() && session.is_game_in_progress()) {
        sentences.push_back(message("Once you edit this game, it no longer counts in the score."));
    } else if (!tree.record().first_child(root_node)) {
        sentences.push_back(message("Play a line, then go back and play another."));
    }
    return sentences;
}

} // namespace cinque
