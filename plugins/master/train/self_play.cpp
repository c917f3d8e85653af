#include "plugins/master/train/self_play.hpp"

#include "core/arena/fingerprint.hpp"
#include "core/system/append_file.hpp"
#include "core/system/file_lock.hpp"
#include "core/text/error.hpp"
#include "plugins/master/engine.hpp"
#include "plugins/master/search/forced_wins.hpp"

#include <algorithm>
#include <cmath>

namespace cinque::master {
namespace {

// The search meets positions that good play never reaches, so the games stray into some.
constexpr double share_of_explorations = 0.05;
constexpr float even_log_odds = 0.8F;
constexpr int most_opening_tries = 40;
// A game this long is mostly a draw, and teaches little for its time. Yet a few are played out, or
// the network would never learn what a draw looks like.
constexpr std::size_t dull_length = 80;
constexpr std::size_t one_played_out_in = 4;

int between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::size_t>(most - least + 1)));
}

Position scattered_stones(int size, Rule rule, Random& random, int count) {
    const int margin = between(random, 0, 1) * size / 3;
    const Point centre{between(random, margin, size - 1 - margin),
                       between(random, margin, size - 1 - margin)};
    const int spread = between(random, 2, 5);
    Position position(size, rule);
    while (position.board().stone_count() < count) {
        const Point point =
            centre + Point{between(random, -spread, spread), between(random, -spread, spread)};
        if (position.board().is_free(point)) {
            position.play(point);
        }
    }
    return position;
}

// A move other than `best`, drawn by the policy with its preferences softened.
Point exploration(const PatternBoard& board, Evaluator& evaluator, Point best, Random& random) {
    constexpr double temperature = 1.3;
    std::vector<RatedMove> moves;
    for (const Cell cell : sensible_moves(board)) {
        moves.push_back({cell, 0});
    }
    evaluator.start_from(board, 0);
    evaluator.rate(board, moves);
    Point drawn = best;
    double total = 0;
    for (const RatedMove& move : moves) {
        const double weight = to_point(move.cell) == best ? 0 : std::exp(move.rating / temperature);
        total += weight;
        drawn = random.fraction() * total < weight ? to_point(move.cell) : drawn;
    }
    return drawn;
}

// Returns how many games the file holds, once a torn last line is gone.
std::int64_t open_log(const Path& file, const std::string& header) {
    std::string content = std::filesystem::exists(file) ? read_game_log(file) : "";
    if (header.starts_with(content)) {
        content = header;
    }
    if (!content.starts_with(header)) {
        throw Error(message("{0} holds games of other settings or weights.", to_utf8(file)));
    }
    const std::size_t games = parse_games(content, file).size();
    write_file(file, content.substr(0, content.rfind('\n') + 1));
    return static_cast<std::int64_t>(games);
}

} // namespace

Position even_opening(const Weights& weights, int size, Rule rule, Random& random) {
    Evaluator evaluator(weights, usable_kernels().front());
    const int count = between(random, 1, 8);
    for (int tries = 1;; ++tries) {
        Position position = scattered_stones(size, rule, random, count);
        const PatternBoard board(position);
        evaluator.start_from(board, 0);
        if (tries == most_opening_tries || std::abs(evaluator.value(board)) < even_log_odds) {
            return position;
        }
    }
}

LoggedGame play_self(const Weights& weights, std::int64_t nodes, std::uint64_t seed) {
    Random random(seed);
    LoggedGame game{.size = random.pick(std::array{15, 15, 15, 15, 15, 20, 20, 13}),
                    .rule = random.below(5) == 0 ? Rule::standard : Rule::freestyle};
    Request request{even_opening(weights, game.size, game.rule, random), {.nodes = nodes}, seed};
    for (const Move& stone : request.position.stones()) {
        game.moves.push_back({stone.point, stone.point, std::nullopt});
    }

    Engine engine(weights, {.always_remembers = true, .values_forced_moves = false});
    Evaluator evaluator(weights, usable_kernels().front());
    PatternBoard board(request.position);
    const std::size_t longest = random.below(one_played_out_in) == 0 ? cell_count : dull_length;
    for (bool is_decided = false;
         !is_decided && !board.free_cells().empty() && game.moves.size() < longest;) {
        const Decision decision = engine.think(request);
        LoggedMove move{decision.move, decision.move, decision.score};
        is_decided = is_win(decision.score) && has_quick_win(board);
        if (pressure_on(board) == Pressure::four && !is_proven(decision.score)) {
            move.score.reset(); // A forced move is hardly searched.
        } else if (!is_decided && random.fraction() < share_of_explorations) {
            move.played = exploration(board, evaluator, move.best, random);
        }
        game.moves.push_back(move);
        request.position.play(move.played);
        board.play(to_cell(move.played));
    }
    return game;
}

void run_self_play(const Weights& weights, const SelfPlayPlan& plan, const Path& file) {
    const std::optional<FileLock> lock = FileLock::try_lock(Path(file).concat(".lock"));
    if (!lock) {
        throw Error(message("Another run is writing {0}.", to_utf8(file)));
    }
    const std::int64_t played =
        open_log(file, format_log_header("nodes=" + std::to_string(plan.nodes) +
                                         " seed=" + std::to_string(plan.seed) +
                                         " shard=" + to_string(plan.shard) +
                                         " weights=" + fingerprint(encode_weights(weights))));
    AppendFile log(file);
    for (std::int64_t game = plan.shard.index - 1 + played * plan.shard.count; game < plan.games;
         game += plan.shard.count) {
        const std::uint64_t seed = derive_seed(plan.seed, static_cast<std::uint64_t>(game));
        log.append(format_game(play_self(weights, plan.nodes, seed)));
    }
}

} // namespace cinque::master
