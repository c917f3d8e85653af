#include "core/play/perfect_seat.hpp"

#include "core/players/perfect.hpp"
#include "core/records/movers.hpp"
#include "core/records/swap2_record.hpp"

#include <optional>

namespace cinque {
namespace {

bool seats_perfect(const Table& table, Stone side) {
    const Seat& seat = table.seats().of(side);
    return seat.is_ready() && is_perfect(spec_of(seat));
}

} // namespace

bool follows_proof(const Record& record, const RecordLine& line, std::size_t moves) {
    bool follows = line.game.start() == Position(proven_size, proven_rule) &&
                   opening_rule(record) == OpeningRule::free && opening_moves(record) == 0 &&
                   (line.nodes.size() > 1 || is_perfect(record.header.black));
    for (std::size_t move = 1; follows && move <= moves && move < line.nodes.size(); move += 2) {
        follows = is_perfect(player_of(record, line.nodes[move]));
    }
    return follows;
}

bool began_as_proven_game(const GameTree& tree) {
    return follows_proof(tree.record(), tree.line(), 1);
}

bool is_proven_game(const Table& table) {
    const GameTree& tree = table.tree();
    return seats_perfect(table, Stone::black) &&
           follows_proof(tree.record(), tree.line(), tree.game().cursor());
}

Message perfect_introduction(const Table& table) {
    const Seats& seats = table.seats();
    if (seats.mode() != Mode::against_computer || table.game().cursor() > 1 ||
        !seats_perfect(table, opponent(seats.human_side()))) {
        return {};
    }
    return is_proven_game(table)
               ? message("You play {0}, because the proven win is for the side that starts on "
                         "15×15. See how long you can hold out.",
                         Stone::white)
               : message("The proof does not cover this game, so Perfect plays as Master. Choose "
                         "it again for its own game.");
}

Message perfect_note(const Table& table, Stone side) {
    if (!seats_perfect(table, side)) {
        return {};
    }
    const std::optional<Report> report = table.last_report(side);
    const bool may_be_proven = side == Stone::black && is_proven_game(table);
    if (report ? report->proven <= 0 : !may_be_proven) {
        return message("Plays as Master");
    }
    // A player's thinking has the count already. It is help, since it tells how good a defence was.
    if (table.tree().is_over() || table.shows_thinking() || table.is_serious()) {
        return {};
    }
    if (!report) {
        return message("Has a proven win");
    }
    // The report counts the move that is now on the board.
    return plural_message("Wins within {0} move", "Wins within {0} moves", report->proven - 1);
}

} // namespace cinque
