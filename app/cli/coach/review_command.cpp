#include "app/cli/coach/commands.hpp"
#include "app/cli/coach/reports.hpp"
#include "app/cli/records/game_input.hpp"
#include "app/cli/workbench/commands.hpp"
#include "core/records/game_file.hpp"
#include "core/review/reviewer.hpp"
#include "core/review/saved_review.hpp"
#include "core/system/input.hpp"

#include <cstdint>
#include <iostream>
#include <memory>
#include <utility>
#include <vector>

namespace cinque::cli {
namespace {

struct ReviewCall {
    std::string file;
    std::size_t game = 1;
    std::optional<std::string> player;
    std::optional<int> size;
    std::optional<Rule> rule;
    const Charset* charset = nullptr;
    ReviewOptions options;
    std::optional<std::string> output;
    bool json = false;
};

void print_review_note(const Message& text) {
    std::cerr << render(message("Note: {0}", text)) << '\n';
}

Record choose_game(const ReviewCall& call, std::vector<FoundGame>& games) {
    const Path file = to_path(call.file);
    if (call.game > games.size()) {
        throw Error(plural_message("{1} holds only {0} game.", "{1} holds only {0} games.",
                                   games.size(), input_name(file)));
    }
    FoundGame& found = games[call.game - 1];
    if (!found.record) {
        throw Error(message("{0}: {1}", input_name(file), found.error));
    }
    if (call.output && would_overwrite(file, to_path(*call.output)) &&
        (games.size() > 1 || to_lower(to_utf8(file.extension())) != ".sgf")) {
        throw Error(message("{0} is not an SGF file of one game, so the review cannot replace it.",
                            call.file));
    }
    if (games.size() > 1) {
        print_review_note(message("This is game {0} of {1}. Choose another with --game N.",
                                  call.game, games.size()));
    }
    for (const Message& note : notes_on(found)) {
        print_review_note(note);
    }
    if (call.rule && found.record->header.rule_assumed) {
        found.record->header.choose_rule(*call.rule);
    }
    return std::move(*found.record);
}

void run_review(const ReviewCall& call) {
    if (std::error_code missing; std::filesystem::is_directory(to_path(call.file), missing)) {
        write_blunders({call.file, call.player, call.output, call.options.nodes,
                        call.options.threads, call.json});
        return;
    }
    if (call.player) {
        throw UsageError(message("--player goes with a match's folder."));
    }
    ReadOptions options{.size = call.size.value_or(default_board_size),
                        .size_may_grow = !call.size};
    options.charset = call.charset;
    GameFile file = open_game_file(to_path(call.file), options);
    Record record = choose_game(call, file.games);
    const Student student = student_of(record.header);
    Judge judge;
    std::vector<GameReview> stretches;
    std::size_t moves = 0;
    // A pass or stones set up in mid-game cut the main line into stretches.
    for (std::optional<NodeId> next = root_node; next;) {
        const RecordLine line = record.line(*next);
        if (!line.note.empty()) {
            print_review_note(line.note);
        }
        GameToReview subject = game_to_review(record, line);
        subject.earlier_moves = moves;
        stretches.push_back(review_game(judge, subject, call.options));
        save_review(record, line, stretches.back(), student);
        moves += line.game.moves().size();
        next = line.later;
    }
    std::cout << (call.json ? review_json(stretches, student) : review_text(stretches, student));
    if (call.output) {
        save_game(record, to_path(*call.output), Format::sgf, file.source_of(call.game - 1));
    }
}

} // namespace

void add_review_command(Flags& program) {
    constexpr int most_jobs = 256;
    const auto call = std::make_shared<ReviewCall>();
    Flags flags = program.command(
        "review", "Find the mistakes of a game, and the move that lost it",
        "cinque-cli review game.sgf -o reviewed.sgf", [call] { run_review(*call); });
    flags.text({"FILE", "", "A game in any format that convert reads, or a match's folder", true},
               call->file);
    flags.integer({"--game", "N", "Which game of the file, counted from 1 (1)"}, call->game,
                  std::size_t{1});
    flags.text(
        {"--player", "NAME", "Whose blunders in a match to write as a suite for test (the first)"},
        call->player);
    flags.size(call->size, "The board's size for move text");
    flags.rule(call->rule, "The rule of a game that names none");
    add_charset_flag(flags, call->charset);
    flags.integer({"--nodes", "N",
                   "The most nodes for one search (" + std::to_string(call->options.nodes) + ")"},
                  call->options.nodes, std::int64_t{1});
    flags.integer({"--jobs", "N", "How many threads to use (2)"}, call->options.threads, 1,
                  most_jobs);
    flags.text({"-o,--output", "FILE",
                "Also write the game as SGF, with the review as comments; or the suite"},
               call->output);
    flags.toggle({"--json", "", "Print one JSON object"}, call->json);
}

} // namespace cinque::cli
