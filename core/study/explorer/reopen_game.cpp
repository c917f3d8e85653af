#include "core/study/explorer/reopen_game.hpp"

#include "core/study/explorer/position_walk.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {

std::optional<PositionMatch> find_position(const Record& record, const Position& position) {
    const PositionKey wanted(position);
    std::optional<PositionMatch> match;
    walk_positions(record, [&](const VisitedPosition& visited) {
        if (!match && visited.key.value(visited.to_move) == wanted.value(position.to_move())) {
            match = {visited.node,
                     compose(visited.key.to_standard(), inverse(wanted.to_standard()))};
        }
    });
    return match;
}

ReopenedGame reopen_game(const GameCollection& collection, const IndexedGame& game,
                         const Position& position) {
    const Path& path = collection.files.at(game.file).path;
    GameFile file = open_game_file(path, collection.options);
    if (game.place < file.games.size()) {
        std::optional<Record>& record = file.games[game.place].record;
        if (record && summary_of(*record, game.file, game.place) == game) {
            if (const std::optional<PositionMatch> match = find_position(*record, position)) {
                return {std::move(*record), file.source_of(game.place), *match};
            }
        }
    }
    throw Error(message("{0} has changed, and the game is no longer where it was.", to_utf8(path)));
}

} // namespace cinque
