#include "core/game/notation.hpp"
#include "core/players/check/checks.hpp"
#include "core/players/check/positions.hpp"
#include "core/text/strings.hpp"

#include <cinque/random.hpp>

namespace cinque {
namespace {

// An engine declares nothing, so it is tried on the tournaments' boards and may refuse some.
CheckVerdict find_engine_boards(Examiner& examiner) {
    std::vector<std::string> refused;
    std::optional<Fault> refusal;
    for (const int size : {15, 20}) {
        for (const Rule rule : all_rules) {
            const Position board(size, rule);
            const Reply reply =
                examiner.try_move(*examiner.unhurried_player(), board, brief_limits);
            const Fault* const fault = reply.fault();
            if (fault == nullptr) {
                examiner.boards.push_back(board);
            } else if (fault->kind == FaultKind::unsupported || fault->kind == FaultKind::error) {
                refused.push_back(std::to_string(size) + ' ' + std::string(rule_id(rule)));
                refusal = *fault;
            } else {
                examiner.boards.clear();
                examiner.fail(*fault);
            }
        }
    }
    if (examiner.boards.empty()) {
        examiner.fail(*refusal);
    }
    return {CheckOutcome::passed,
            refusal ? message("It refuses these boards: {0}.", join(refused, ", ")) : Message()};
}

} // namespace

CheckVerdict check_first_move(Examiner& examiner) {
    if (examiner.choice.origin == Origin::engine) {
        return find_engine_boards(examiner);
    }
    for (int size = min_board_size; size <= max_board_size; ++size) {
        for (const Rule rule : all_rules) {
            if (!check_support(examiner.choice.info, size, rule)) {
                examiner.boards.emplace_back(size, rule);
            }
        }
    }
    examiner.demand_move(*examiner.unhurried_player(), examiner.usual_board(), brief_limits);
    return {};
}

CheckVerdict check_boards(Examiner& examiner) {
    const std::unique_ptr<Player> player = examiner.unhurried_player();
    for (const Position& board : examiner.boards) {
        player->new_game();
        examiner.demand_move(*player, board, brief_limits);
        examiner.demand_move(*player, random_opening(board.size(), board.rule(), 4, examiner.seed),
                             brief_limits);
        examiner.demand_move(*player, corner_position(board.size(), board.rule()), brief_limits);
    }
    return {CheckOutcome::passed,
            plural_message("{0} board.", "{0} boards.", examiner.boards.size())};
}

CheckVerdict check_full_boards(Examiner& examiner) {
    const std::unique_ptr<Player> player = examiner.unhurried_player();
    for (const Position& board : examiner.boards) {
        player->new_game();
        for (const int free_points : {4, 1}) {
            examiner.demand_move(*player,
                                 nearly_full_position(board.size(), board.rule(), free_points),
                                 brief_limits);
        }
    }
    return {};
}

CheckVerdict check_game(Examiner& examiner) {
    constexpr std::size_t longest_game = 40;
    const std::unique_ptr<Player> player = examiner.unhurried_player();
    const Position& board = examiner.usual_board();
    Random random(examiner.seed);
    Game game(board);
    while (!game.is_over() && game.cursor() < longest_game) {
        game.play(game.to_move() == Stone::black
                      ? examiner.demand_move(*player, game.position(), brief_limits).point()
                      : random.pick(game.board().free_points()));
    }
    for (int step = 0; step < 3; ++step) {
        game.undo();
        examiner.demand_move(*player, game.position(), brief_limits);
    }
    if (examiner.choice.origin != Origin::engine) {
        examiner.demand_move(*player, set_up_position(board.size(), board.rule()), brief_limits);
    }
    return {};
}

} // namespace cinque
