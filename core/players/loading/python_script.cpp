#include "core/players/loading/python_script.hpp"

#include "core/game/rules.hpp"
#include "core/players/loading/engine_choice.hpp"
#include "core/players/protocol/error_tail.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/system/environment.hpp"
#include "core/system/folders.hpp"
#include "core/system/process/child_process.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>

namespace cinque {
namespace {

// Runs a script's copy as `python SCRIPT` would run the script, but so that it finds the SDK's
// module if there is none beside it, and so that nothing that it prints reaches the protocol.
constexpr const char* python_launcher =
    "import os, sys; _, sdk, copy, *sys.argv = sys.argv; __file__ = sys.argv[0]; "
    "sys.path = [os.path.dirname(__file__), sdk, *filter(None, sys.path)]; "
    "sys.stdout = sys.stderr; code = compile(open(copy, 'rb').read(), __file__, 'exec'); "
    "del _, os, sys, sdk, copy; exec(globals().pop('code'))";

constexpr std::string_view declaration_word = "cinque-player ";

// Empty unless it is a .py file that can be read. Whoever runs it reports why it cannot.
std::string python_source(const Path& file) {
    try {
        return is_named_as_python(file) ? read_file(file, 64 * mebibyte) : "";
    } catch (const Error&) {
        return "";
    }
}

bool imports_sdk_module(std::string_view source) {
    std::string text(source.substr(source.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    std::ranges::replace(text, '\r', '\n');
    std::ranges::replace_if(
        text, [](char c) { return c == ',' || c == ';' || c == '\t'; }, ' ');
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        const std::vector<std::string_view> words =
            split(trim(line.substr(0, line.find('#'))), ' ');
        return (words.front() == "import" || words.front() == "from") &&
               std::ranges::find(words, "cinque") != words.end();
    });
}

std::string declared_line(const nlohmann::json& value) {
    return protocol::one_line(value.get<std::string>());
}

OptionInfo read_python_option(const nlohmann::json& declared) {
    const std::string type = declared.at("type");
    OptionInfo option{.id = declared.at("id"),
                      .description = declared_line(declared.at("description")),
                      .minimum = declared.value("minimum", std::int64_t{0}),
                      .maximum = declared.value("maximum", std::int64_t{0}),
                      .choices = declared.value("choices", std::vector<std::string>())};
    if (!is_valid_id(option.id)) {
        throw Error(message("\"{0}\" is not an id. Use a to z, 0 to 9, - and _.", option.id));
    }
    if (option.id == "name") {
        throw Error(message("The option id \"name\" is taken by Cinque."));
    }
    // As for any plugin, an option of a later release's type is text.
    if (type == "integer") {
        option.type = OptionType::integer;
    } else if (type == "switch") {
        option.type = OptionType::on_off;
    } else if (type == "choice") {
        option.type = OptionType::choice;
    }
    option.default_value = checked_value(option, declared.at("default").get<std::string>());
    return option;
}

PluginDescription read_python_declaration(const nlohmann::json& declared) {
    const std::string name = declared_line(declared.at("name"));
    PlayerInfo player{.id = id_from_name(name),
                      .name = name,
                      .description = declared_line(declared.at("description")),
                      .sizes = 0,
                      .rules = 0,
                      .uses_clock = declared.at("uses_clock"),
                      .repeatable = declared.at("repeatable"),
                      .heeds_excluded = declared.value("heeds_excluded", false),
                      .decides_swap2 = declared.value("decides_swap2", false)};
    for (const int size : declared.at("sizes").get<std::vector<int>>()) {
        player.sizes |= size >= min_board_size && size <= max_board_size ? CINQUE_SIZE(size) : 0;
    }
    for (const std::string& id : declared.at("rules").get<std::vector<std::string>>()) {
        if (const std::optional<Rule> rule = parse_rule(id)) {
            player.rules |= static_cast<std::uint32_t>(*rule);
        }
    }
    if (player.sizes == 0 || player.rules == 0) {
        throw Error(message("Its players play only sizes or rules that this version lacks."));
    }
    for (const nlohmann::json& option : declared.at("options")) {
        player.options.push_back(read_python_option(option));
    }
    return {{name, declared_line(declared.at("author")), declared_line(declared.at("version"))},
            {player}};
}

// Without the frames of the launcher, which come before the script's own.
Message python_load_failure(const std::string& script, std::vector<std::string> errors) {
    const auto own = std::ranges::find_if(
        errors, [&](const std::string& line) { return line.find(script) != std::string::npos; });
    errors.erase(errors.begin(), own == errors.end() ? errors.begin() : own);
    return errors.empty() ? message("{0} ended its process while loading.", script)
                          : message("{0} failed while loading:\n{1}", script, join(errors, "\n"));
}

// Its output as it comes, since a declaration may be longer than a line of the protocol.
std::string await_declaration(const Path& script, const Inspector& inspector) {
    const std::string name = to_utf8(script);
    Command command = python_command(script, script);
    command.arguments.emplace_back("--describe");
    ChildProcess child(command);
    child.close_input();
    const auto deadline = std::chrono::steady_clock::now() + inspector.limit;
    std::string output;
    protocol::ErrorTail errors;
    while (std::chrono::steady_clock::now() < deadline && !inspector.is_stopped() &&
           output.size() < 16 * mebibyte) {
        const ChildOutput arrived = child.read(Milliseconds(20));
        output += arrived.output;
        errors.feed(arrived.errors);
        const std::size_t start = output.find(declaration_word);
        if (start != std::string::npos && output.ends_with('\n')) {
            return std::string(split(std::string_view(output).substr(start), '\n').front());
        }
        if (arrived.ended) {
            const std::optional<ExitStatus> status = child.wait(Milliseconds(1000));
            errors.feed(child.read({}).errors);
            throw Error(status && status->code == 0
                            ? message("{0} ended without calling cinque.run().", name)
                            : python_load_failure(name, errors.lines()));
        }
    }
    throw Error(message("{0} did not load within {1} ms.", name, inspector.limit.count()));
}

} // namespace

bool is_named_as_python(const Path& file) {
    return to_lower(to_utf8(file.extension())) == ".py";
}

bool is_python_plugin(const Path& file) {
    return imports_sdk_module(python_source(file));
}

bool is_python_plugin(const PlayerChoice& choice) {
    return choice.origin == Origin::plugin && !choice.script.empty();
}

bool is_python_main_file(const Path& file) {
    const std::string source = python_source(file);
    return imports_sdk_module(source) && source.find("run(") != std::string::npos;
}

Path find_python(const Path& script) {
    if (const std::optional<std::string> chosen = environment_variable("CINQUE_PYTHON")) {
        if (const std::optional<Path> program = find_program(to_path(*chosen))) {
            return *program;
        }
        throw Error(message("{0} needs Python, but CINQUE_PYTHON names no program: {1}",
                            to_utf8(script), *chosen));
    }
#ifdef _WIN32
    // Without Python, the name python may stand for a program that only opens a shop.
    constexpr std::array names{"py", "python"};
#else
    constexpr std::array names{"python3", "python"};
#endif
    for (const char* const name : names) {
        if (const std::optional<Path> program = find_program(name)) {
            return *program;
        }
    }
    throw Error(message("{0} needs Python 3.9 or later. Install it, or set CINQUE_PYTHON to its "
                        "program.",
                        to_utf8(script)));
}

Command python_command(const Path& script, const Path& copy) {
    const Path module_folder = sdk_prefix() / "share" / "cinque" / "python";
    return {find_python(script),
            {"-B", "-X", "utf8", "-c", python_launcher, to_utf8(module_folder), to_utf8(copy),
             to_utf8(script)},
            script.parent_path()};
}

PluginDescription describe_python_plugin(const Path& script, const Inspector& inspector) {
    const std::string declaration = await_declaration(script, inspector);
    const auto refusal = [&](const Message& cause) {
        return Error(message("{0} declares its player wrongly. {1}", to_utf8(script), cause));
    };
    try {
        return read_python_declaration(
            nlohmann::json::parse(declaration.substr(declaration_word.size())));
    } catch (const nlohmann::json::exception& error) {
        throw refusal(verbatim(error.what()));
    } catch (const Error& error) {
        throw refusal(error.reason());
    }
}

} // namespace cinque
