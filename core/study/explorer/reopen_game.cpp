#include "core/study/explorer/reopen_game.hpp"

#include "core/study/explorer/position_walk.hpp"
#include "core/text/error.hpp"

#include <utility>

namespace cinque {

ReopenedGame reopen_game(const GameCollection& collection, const IndexedGame& game,
                         const Position& position) {
    const Path& path = collection.files.at(game.file).path;
    GameFile file = open_game_file(path, collection.options);
    std::optional<Record> record;
    if (game.place < file.games.size()) {
        record = std::move(file.games[game.place].record);
    }
    std::optional<std::pair<NodeId, Symmetry>> found;
    if (record && summary_of(*record, game.file, game.place) == game) {
        const PositionKey wanted(position);
        walk_positions(*record, [&](const VisitedPosition& visited) {
            if (!found && visited.key.value(visited.to_move) == wanted.value(position.to_move())) {
                found = {visited.node, visited.key.symmetries_onto(wanted).at(0)};
            }
        });
    }
    if (!record || !found) {
        throw Error(
            message("{0} has changed, and the game is no longer where it was.", to_utf8(path)));
    }
    return {std::move(*record), file.source_of(game.place), found->first, found->second};
}

} // namespace cinque
