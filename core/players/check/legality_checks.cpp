#include "core/game/notation.hpp"
#include "core/players/check/checks.hpp"
#include "core/players/check/positions.hpp"
#include "core/text/strings.hpp"

#include <cinque/random.hpp>

namespace cinque {
namespace {

// An engine declares nothing, so it is tried on the tournaments' boards and may refuse some.
CheckVerdict find_engine_boards(CheckContext& context) {
    std::vector<std::string> refused;
    std::optional<Fault> refusal;
    for (const int size : {15, 20}) {
        for (const Rule rule : all_rules) {
            const Position board(size, rule);
            const Reply reply =
                context.try_move(*context.player_with_long_margin(), board, brief_limits);
            const Fault* const fault = reply.fault();
            if (fault == nullptr) {
                context.boards.push_back(board);
            } else if (fault->kind == FaultKind::unsupported || fault->kind == FaultKind::error) {
                refused.push_back(std::to_string(size) + ' ' + std::string(rule_id(rule)));
                refusal = *fault;
            } else {
                context.boards.clear();
                context.fail(*fault);
            }
        }
    }
    if (context.boards.empty()) {
        context.fail(*refusal);
    }
    return {CheckOutcome::passed,
            refusal ? message("It refuses these boards: {0}.", join(refused, ", ")) : Message()};
}

} // namespace

CheckVerdict check_first_move(CheckContext& context) {
    if (context.choice.origin == Origin::engine) {
        return find_engine_boards(context);
    }
    for (int size = min_board_size; size <= max_board_size; ++size) {
        for (const Rule rule : all_rules) {
            if (!check_support(context.choice.info, size, rule)) {
                context.boards.emplace_back(size, rule);
            }
        }
    }
    context.require_move(*context.player_with_long_margin(), context.usual_board(), brief_limits);
    return {};
}

CheckVerdict check_boards(CheckContext& context) {
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    for (const Position& board : context.boards) {
        player->new_game();
        context.require_move(*player, board, brief_limits);
        context.require_move(*player, random_opening(board.size(), board.rule(), 4, context.seed),
                             brief_limits);
        context.require_move(*player, corner_position(board.size(), board.rule()), brief_limits);
    }
    return {CheckOutcome::passed,
            plural_message("{0} board.", "{0} boards.", context.boards.size())};
}

CheckVerdict check_full_boards(CheckContext& context) {
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    for (const Position& board : context.boards) {
        player->new_game();
        for (const int free_points : {4, 1}) {
            context.require_move(*player,
                                 nearly_full_position(board.size(), board.rule(), free_points),
                                 brief_limits);
        }
    }
    return {};
}

CheckVerdict check_game(CheckContext& context) {
    constexpr std::size_t longest_game = 40;
    const std::unique_ptr<Player> player = context.player_with_long_margin();
    const Position& board = context.usual_board();
    Random random(context.seed);
    Game game(board);
    while (!game.is_over() && game.cursor() < longest_game) {
        game.play(game.to_move() == Stone::black
                      ? context.require_move(*player, game.position(), brief_limits).point()
                      : random.pick(game.board().free_points()));
    }
    for (int step = 0; step < 3; ++step) {
        game.undo();
        context.require_move(*player, game.position(), brief_limits);
    }
    if (context.choice.origin != Origin::engine) {
        context.require_move(*player, set_up_position(board.size(), board.rule()), brief_limits);
    }
    return {};
}

} // namespace cinque
