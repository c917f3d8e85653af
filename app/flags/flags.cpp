#include "app/flags/flags.hpp"

#include "core/game/rules.hpp"
#include "core/system/terminal.hpp"
#include "core/text/version.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>
#include <utility>

namespace cinque {
namespace {

std::string example_footer(const std::string& example) {
    return "Example:\n  " + example;
}

} // namespace

Flags::Flags(const std::string& program, const std::string& summary, const std::string& example)
    : app_(std::make_shared<CLI::App>(summary, program)) {
    app_->footer(example_footer(example));
    app_->set_version_flag("--version", program + " " + program_version());
    // On Windows too, an argument that starts with a slash is a path.
    app_->allow_windows_style_options(false);
    app_->require_subcommand(0, 1);
}

Flags Flags::command(const std::string& name, const std::string& summary,
                     const std::string& example, std::function<void()> run) {
    CLI::App* const command = app_->add_subcommand(name, summary);
    command->footer(example_footer(example));
    command->callback(std::move(run));
    return Flags(std::shared_ptr<CLI::App>(app_, command));
}

void Flags::value(const Flag& flag, Reader read) {
    const auto checked = [name = flag.name, read = std::move(read)](const std::string& typed) {
        try {
            read(typed);
        } catch (const Error& error) {
            throw UsageError(verbatim(name + ": " + error.what()));
        }
    };
    app_->add_option_function<std::string>(flag.name, checked, flag.help)
        ->type_name(flag.value)
        ->required(flag.required);
}

void Flags::list(const Flag& flag, std::vector<std::string>& target) {
    CLI::Option* const option = app_->add_option(flag.name, target, flag.help);
    option->type_name(flag.value)->required(flag.required);
    const auto is_positional = [](const CLI::Option* other) { return other->get_positional(); };
    if (flag.name.starts_with('-') && !std::as_const(*app_).get_options(is_positional).empty()) {
        option->allow_extra_args(false); // A second value could as well be a positional argument.
    }
}

void Flags::toggle(const Flag& flag, std::function<void()> set) {
    app_->add_flag_callback(flag.name, std::move(set), flag.help);
}

void Flags::toggle(const Flag& flag, bool& target) {
    toggle(flag, [&target] { target = true; });
}

bool Flags::parse(std::vector<std::string> arguments) {
    std::reverse(arguments.begin(), arguments.end()); // CLI11 takes them from the back.
    try {
        app_->parse(arguments);
    } catch (const CLI::Success& request) {
        app_->exit(request);
        return false;
    } catch (const CLI::ParseError& error) {
        throw UsageError(verbatim(std::string(error.what()) + "\nAdd --help to see the usage."));
    }
    const auto any = [](const CLI::App*) { return true; };
    if (app_->get_subcommands().empty() && !std::as_const(*app_).get_subcommands(any).empty()) {
        throw UsageError(verbatim("A command is needed.\n\n" + app_->help()));
    }
    return true;
}

std::string Flags::list_rules() {
    std::string text(rule_id(all_rules.front()));
    for (std::size_t index = 1; index < all_rules.size(); ++index) {
        text.append(index + 1 < all_rules.size() ? ", " : " or ").append(rule_id(all_rules[index]));
    }
    return text;
}

Rule Flags::read_rule(const std::string& typed) {
    if (const std::optional<Rule> rule = parse_rule(typed)) {
        return *rule;
    }
    throw UsageError(message("\"{0}\" is not a rule. Use {1}.", typed, list_rules()));
}

int run_program(const std::string& program, const std::function<void()>& work) {
    prepare_terminal();
    try {
        work();
        if (!std::cout.flush()) {
            throw Error(message("The output could not be written."));
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << program << ": " << error.what() << '\n';
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}

} // namespace cinque
