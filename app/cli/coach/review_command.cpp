#include "app/cli/coach/commands.hpp"
#include "app/cli/coach/reports.hpp"
#include "core/coach/review_comments.hpp"
#include "core/records/formats.hpp"

#include <cstdint>
#include <iostream>
#include <memory>
#include <utility>

namespace cinque::cli {
namespace {

struct ReviewCall {
    std::string file;
    std::size_t game = 1;
    std::optional<int> size;
    std::optional<Rule> rule;
    Effort effort;
    int jobs = 2;
    std::optional<std::string> output;
    bool json = false;
};

void print_review_note(const Message& text) {
    std::cerr << render(message("Note: {0}", text)) << '\n';
}

Record open_for_review(const ReviewCall& call) {
    const Path file = to_path(call.file);
    std::vector<FoundGame> games = open_games(
        file, {.size = call.size.value_or(default_board_size), .size_may_grow = !call.size});
    if (call.game > games.size()) {
        throw Error(plural_message("{1} holds only {0} game.", "{1} holds only {0} games.",
                                   games.size(), call.file));
    }
    FoundGame& found = games[call.game - 1];
    if (!found.record) {
        throw Error(message("{0}: {1}", call.file, found.error));
    }
    if (std::error_code ignored;
        call.output && std::filesystem::equivalent(file, to_path(*call.output), ignored) &&
        (games.size() > 1 || to_lower(to_utf8(file.extension())) != ".sgf")) {
        throw Error(message("{0} is not an SGF file of one game, so the review cannot replace it.",
                            call.file));
    }
    if (games.size() > 1) {
        print_review_note(message("This is game {0} of {1}. Choose another with --game N.",
                                  call.game, games.size()));
    }
    for (const Message& note : found.notes) {
        print_review_note(note);
    }
    if (call.rule && found.record->header.rule_assumed) {
        found.record->header.choose_rule(*call.rule);
    }
    return std::move(*found.record);
}

void run_review(const ReviewCall& call) {
    Record record = open_for_review(call);
    Review whole{.complete = true};
    std::size_t moves = 0;
    // A pass or stones set up in mid-game cut the main line into stretches.
    for (std::optional<NodeId> next = root_node; next;) {
        const Line line = record.line(*next);
        if (!line.note.empty()) {
            print_review_note(line.note);
        }
        Review part = review_game(line.game, call.effort, {}, call.jobs);
        add_review(record, line, part);
        for (TurningPoint& point : part.turning_points) {
            point.index += moves;
            whole.turning_points.push_back(std::move(point));
        }
        for (const std::size_t index : part.not_proven) {
            whole.not_proven.push_back(moves + index);
        }
        moves += line.game.moves().size();
        next = line.later;
    }
    std::cout << (call.json ? review_json(whole, moves) : review_text(whole));
    if (call.output) {
        write_file(to_path(*call.output), write_game(record, Format::sgf));
    }
}

} // namespace

void add_review_command(Flags& program) {
    constexpr int most_jobs = 256;
    const auto call = std::make_shared<ReviewCall>();
    Flags flags = program.command("review", "Find the turning points of a game",
                                  "cinque-cli review game.sgf -o reviewed.sgf",
                                  [call] { run_review(*call); });
    flags.text({"FILE", "", "A game in any format that convert reads", true}, call->file);
    flags.integer({"--game", "N", "Which game of the file, counted from 1 (1)"}, call->game,
                  std::size_t{1});
    flags.size(call->size, "The board's size for move text");
    flags.rule(call->rule, "The rule of a game that names none");
    flags.integer({"--nodes", "N",
                   "The most nodes for one search (" + std::to_string(call->effort.nodes) + ")"},
                  call->effort.nodes, std::int64_t{1});
    flags.integer({"--jobs", "N", "How many threads to use (2)"}, call->jobs, 1, most_jobs);
    flags.text({"-o,--output", "FILE", "Also write the game as SGF, with the review as comments"},
               call->output);
    flags.toggle({"--json", "", "Print one JSON object"}, call->json);
}

} // namespace cinque::cli
