// A property of any game: the graph, the list, Try Again, the JSON and the saved file agree on
// every move.
#include "core/coach/attempt.hpp"
#include "core/game/notation.hpp"
#include "core/players/ask.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/records/game_file.hpp"
#include "core/review/review_board.hpp"
#include "core/review/review_words.hpp"
#include "core/review/saved_review.hpp"
#include "tests/core/review/reviews.hpp"
#include "tests/support/run_program.hpp"
#include "tests/support/scale.hpp"
#include "tests/support/temporary_folder.hpp"

#include <cinque/random.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace cinque::test {
namespace {

// Easy against itself on a small board, with one move in six played anywhere.
Game careless_game(std::uint64_t seed) {
    constexpr std::size_t most_moves = 30;
    Random random(seed);
    const auto easy = make_player(resolve_player("easy"));
    Game game(7 + static_cast<int>(random.below(9)), all_rules.at(random.below(all_rules.size())));
    while (!game.is_over() && game.cursor() < most_moves) {
        game.play(random.below(6) == 0 ? random.pick(game.board().free_points())
                                       : ask(*easy, {game.position(), {}, seed}).point());
    }
    return game;
}

const nlohmann::json* entry_for(const nlohmann::json& list, std::size_t number) {
    const auto found = std::find_if(list.begin(), list.end(),
                                    [number](const auto& each) { return each["move"] == number; });
    return found == list.end() ? nullptr : &*found;
}

void expect_list_follows_graph(const GameReview& review, std::size_t index) {
    const Evaluation& before = review.evaluations()[index].value();
    const Evaluation& after = review.evaluations()[index + 1].value();
    const double drop = before.value.chance - after.chance_of(before.side);
    const Advice* advice = review.advice_on(index);
    if (advice == nullptr || !advice->is_mistake()) {
        EXPECT_LT(drop, large_drop + 0.002);
        return;
    }
    EXPECT_GT(drop, 0);
    EXPECT_FALSE(before.value.is_loss());
    EXPECT_FALSE(after.value.is_loss());
    EXPECT_FALSE(advice->best.value.is_loss());
    EXPECT_NE(advice->best.move(), advice->played.move());
}

void expect_json_follows_list(const GameReview& review, std::size_t index,
                              const nlohmann::json& json) {
    const Evaluation& before = review.evaluations()[index].value();
    EXPECT_EQ(json["evaluations"][index]["win_permille"], std::lround(before.value.chance * 1000));
    EXPECT_EQ(json["evaluations"][index]["proven"], before.value.proven);
    const Advice* advice = review.advice_on(index);
    const nlohmann::json* mistake = entry_for(json["mistakes"], index + 1);
    const nlohmann::json* remark = entry_for(json["remarks"], index + 1);
    ASSERT_EQ(mistake != nullptr, advice != nullptr && advice->is_mistake());
    ASSERT_EQ(remark != nullptr, advice != nullptr && !advice->is_mistake());
    EXPECT_EQ(entry_for(json["turning_points"], index + 1) != nullptr,
              advice != nullptr && advice->has_forced_win());
    EXPECT_EQ(json["decisive_move"] == index + 1, advice != nullptr && advice == review.decisive());
    if (mistake != nullptr) {
        EXPECT_EQ((*mistake)["better"], to_string(advice->best.move()));
        EXPECT_EQ((*mistake)["sentence"], render_paragraph(explain_advice(review, *advice)));
    }
}

void expect_try_again_follows_list(Judge& judge, const GameReview& review, const Advice& mistake) {
    const Challenge challenge = challenge_for(review, mistake);
    const Evaluation& before = review.evaluations()[mistake.index].value();
    EXPECT_EQ(judge_attempt(judge, challenge, mistake.best.move()).success, Success::yes);
    EXPECT_EQ(judge_attempt(judge, challenge, mistake.played.move()).success, Success::no);
    // Any other move is judged by this rule, which must be true of these two as well.
    EXPECT_TRUE(mends_mistake(before, challenge.played_value, mistake.best.value));
    const Value played =
        judge.evaluate_move(challenge.position, mistake.played.move(), {.nodes = 1}).value;
    EXPECT_EQ(played.chance, challenge.played_value.chance);
    EXPECT_FALSE(mends_mistake(before, challenge.played_value, played));
}

} // namespace

TEST(ViewsOfAReview, AgreeOnEveryMoveOfAnyGame) {
    const TemporaryFolder folder;
    std::size_t mistakes = 0;
    for (int seed = 0; seed < scaled(3); ++seed) {
        const Game game = careless_game(static_cast<std::uint64_t>(seed));
        SCOPED_TRACE(format_points(game.moves()));
        write_file(folder / "game.sgf", write_game(Record(game), Format::sgf));
        const ProgramRun run = run_cli({"review", "game.sgf", "--json", "-o", "out.sgf", "--nodes",
                                        std::to_string(test_review_nodes)},
                                       {}, folder.path());
        const auto json = nlohmann::json::parse(run.output);
        Judge judge;
        const GameReview review = review_game(judge, {game}, {.nodes = test_review_nodes});
        const Record saved = open_game_file(folder / "out.sgf").games.at(0).record.value();
        EXPECT_EQ(read_saved_review(saved, saved.line()).value().advice(), review.advice());
        EXPECT_EQ(review.decisive() != nullptr, winner(game.result()) != Stone::none);

        for (std::size_t index = 0; index < game.moves().size(); ++index) {
            SCOPED_TRACE(index + 1);
            expect_list_follows_graph(review, index);
            expect_json_follows_list(review, index, json);
        }
        for (const Advice& advice : review.advice()) {
            if (advice.is_mistake()) {
                ++mistakes;
                expect_try_again_follows_list(judge, review, advice);
            }
        }
    }
    EXPECT_GT(mistakes, 3U);
}

} // namespace cinque::test
