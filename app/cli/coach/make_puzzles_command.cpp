#include "app/cli/coach/commands.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/make_player.hpp"
#include "core/puzzles/puzzle_list.hpp"
#include "core/puzzles/puzzle_maker.hpp"
#include "core/system/files.hpp"

#include <cstdint>
#include <iostream>
#include <memory>
#include <optional>

namespace cinque::cli {
namespace {

struct MakePuzzlesCall {
    std::string black = "hard";
    std::string white = "hard";
    std::optional<std::string> output;
    PuzzleOrder order;
};

std::vector<PuzzleTheme> read_themes(const std::string& typed) {
    std::vector<PuzzleTheme> themes;
    for (const std::string_view name : split(typed, ',')) {
        const std::optional<PuzzleTheme> theme = parse_theme(to_lower(trim(name)));
        if (!theme) {
            throw UsageError(message("\"{0}\" is not a theme. The themes are fours, threes, quiet, "
                                     "defence and exactly-five.",
                                     name));
        }
        themes.push_back(*theme);
    }
    return themes;
}

std::vector<Puzzle> puzzles_made_before(const Path& file) {
    if (!std::filesystem::exists(file)) {
        return {};
    }
    const std::string text = read_file(file, 256 * mebibyte);
    try {
        return parse_puzzles(text);
    } catch (const Error& error) {
        throw Error(message("{0} is left untouched. {1}", to_utf8(file), error.reason()));
    }
}

void run_make_puzzles(const MakePuzzlesCall& call) {
    const auto black = make_player(resolve_player(call.black));
    const auto white = make_player(resolve_player(call.white));
    const auto report = [&](std::span<const Puzzle> puzzles) {
        constexpr std::size_t puzzles_between_reports = 20;
        if (puzzles.size() % puzzles_between_reports == 0) {
            std::cerr << render(message("Puzzles made: {0}", puzzles.size())) << '\n';
        }
        if (call.output) {
            write_file(to_path(*call.output), format_puzzles(puzzles));
        }
    };
    const std::vector<Puzzle> puzzles = make_puzzles(
        *black, *white, call.order,
        call.output ? puzzles_made_before(to_path(*call.output)) : std::vector<Puzzle>(), report);
    if (!call.output) {
        std::cout << format_puzzles(puzzles);
    }
}

} // namespace

void add_make_puzzles_command(Flags& program) {
    const auto call = std::make_shared<MakePuzzlesCall>();
    Flags flags = program.command("make-puzzles", "Make proven puzzles from self-play",
                                  "cinque-cli make-puzzles --count 40 > puzzles.txt",
                                  [call] { run_make_puzzles(*call); });
    flags.integer({"--count", "N", "How many to make (240)"}, call->order.count, std::size_t{1},
                  std::size_t{1'000'000});
    flags.value({"--themes", "A,B,…", "Of fours, threes, quiet, defence and exactly-five (all)"},
                [call](const std::string& typed) { call->order.themes = read_themes(typed); });
    flags.integer({"--longest", "N", "The most moves that a win may take (9)"}, call->order.longest,
                  2, 20);
    flags.text({"--black", "PLAYER", "Who plays Black (hard)"}, call->black);
    flags.text({"--white", "PLAYER", "Who plays White (hard)"}, call->white);
    flags.size(call->order.size);
    flags.integer({"--seed", "N", "Chooses the games (0)"}, call->order.seed, std::uint64_t{0});
    flags.text({"-o,--output", "FILE", "Save each puzzle here, and count those that it holds"},
               call->output);
}

} // namespace cinque::cli
