#include "app/cli/players/commands.hpp"
#include "app/flags/player_flags.hpp"
#include "core/players/catalogue.hpp"
#include "core/players/check/check.hpp"
#include "core/players/move_line.hpp"
#include "core/system/folders.hpp"

#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct CheckCall {
    std::string player;
    std::uint64_t seed = 1;
    PlayerSettings settings;
};

std::string_view outcome_mark(CheckOutcome outcome) {
    if (outcome == CheckOutcome::skipped) {
        return "skipped ";
    }
    return outcome == CheckOutcome::passed ? "ok      " : "FAILED  ";
}

// Where the failure is kept, or else the log itself.
std::string keep_failure(const PlayerChoice& choice, const CheckResult& result,
                         const std::string& line) {
    const Path file = user_data_folder() / "checks" / (choice.info.id + '.' + result.id + ".log");
    try {
        create_folder(file.parent_path());
        write_file(file, render(result.detail) + '\n' + line + "\n\n" + result.log);
        return to_utf8(file);
    } catch (const Error& error) {
        return error.what() + ('\n' + result.log);
    }
}

void print_check(const CheckCall& call, const PlayerChoice& choice, const CheckResult& result) {
    const std::string_view indent = "        ";
    std::cout << outcome_mark(result.outcome) << render(result.title);
    if (result.outcome != CheckOutcome::failed) {
        std::cout << (result.detail.empty() ? "" : ". " + render(result.detail)) << std::endl;
        return;
    }
    const std::string line = move_line(choice, *result.request, call.settings) +
                             (result.is_swap2_decision ? " --swap2" : "");
    std::cout << '\n'
              << indent << render(result.detail) << '\n'
              << indent << "To fix:    " << render(result.advice) << '\n'
              << indent << "To repeat: " << line << '\n'
              << indent << "Log:       " << keep_failure(choice, result, line) << std::endl;
}

void run_check(const CheckCall& call) {
    const PlayerChoice choice = resolve_and_warn(call.player);
    std::cout << "Checking " << choice.info.name << " (" << to_utf8(choice.file) << ")"
              << std::endl;
    int failures = 0;
    check_player(choice, call.settings, call.seed, [&](const CheckResult& result) {
        failures += result.outcome == CheckOutcome::failed ? 1 : 0;
        print_check(call, choice, result);
    });
    if (failures > 0) {
        throw Error(plural_message("{1} failed {0} check.", "{1} failed {0} checks.", failures,
                                   choice.info.name));
    }
    std::cout << choice.info.name << " passed.\n";
}

} // namespace

void add_check_command(Flags& program) {
    const auto call = std::make_shared<CheckCall>();
    Flags flags = program.command("check", "Test a plugin or an engine, and say what to fix",
                                  "cinque-cli check build/my-ai.so", [call] { run_check(*call); });
    flags.text({"PLAYER", "", "A player's name, file or command", true}, call->player);
    flags.integer({"--seed", "N", "Gives other positions (1)"}, call->seed, std::uint64_t{0});
    add_player_flags(flags, call->settings);
}

} // namespace cinque::cli
