#include "core/study/explorer/reopen_game.hpp"

#include "core/records/checksum.hpp"
#include "core/study/explorer/position_walk.hpp"
#include "core/text/error.hpp"

#include <string>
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
                         const Position& position, const StopSignal& stop) {
    const Path& path = collection.files.at(game.file).path;
    const std::string bytes = read_file(path, max_record_bytes);
    GameSource source{path, collection.options, checksum_of(bytes), game.place, 0};
    std::optional<Record> record;
    try {
        read_each_game(bytes, source.options, [&](FoundGame&& found) {
            if (stop.is_stopped()) {
                throw Error(Message()); // Nobody is waiting for the answer.
            }
            if (source.games++ == source.index) {
                record = std::move(found).record;
            }
        });
    } catch (const Error& error) {
        throw Error(message("Cannot open {0}. {1}", to_utf8(path), error.reason()));
    }
    if (record && summary_of(*record, game.file, game.place) == game) {
        if (const std::optional<PositionMatch> match = find_position(*record, position)) {
            return {std::move(*record), std::move(source), *match};
        }
    }
    throw Error(message("{0} has changed, and the game is no longer where it was.", to_utf8(path)));
}

} // namespace cinque
