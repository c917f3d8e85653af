#include "core/players/loading/engine_choice.hpp"

#include "core/players/loading/binary_format.hpp"
#include "core/players/loading/python_script.hpp"
#include "core/players/make_player.hpp"
#include "core/players/player_file.hpp"
#include "core/players/protocol/connection.hpp"
#include "core/system/process/command_line.hpp"
#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <algorithm>
#include <array>

namespace cinque {
namespace {

constexpr std::string_view engine_prefix = "pbrain-";

bool is_named_as_engine(const Path& file) {
    return to_lower(to_utf8(file.filename())).starts_with(engine_prefix);
}

// `own_file` gives the engine its name and its folder: the program, or the script that it runs.
PlayerChoice engine_of(const Path& program, const Path& own_file, const std::string& address) {
    std::string name = to_valid_utf8(to_utf8(own_file.stem()));
    if (is_named_as_engine(own_file) && name.size() > engine_prefix.size()) {
        name.erase(0, engine_prefix.size());
    }
    return {
        .spec = address,
        .info = {.id = id_from_name(name), .name = name, .uses_clock = true, .repeatable = false},
        .plugin = {.name = name},
        .origin = Origin::engine,
        .file = program,
        .folder = own_file.parent_path(),
        .address = address};
}

// Unbuffered, so that it is heard even if it never flushes its output.
PlayerChoice python_engine(const Path& script) {
    PlayerChoice engine = engine_of(find_python(script), script, to_utf8(script));
    engine.arguments = {"-u", to_utf8(script)};
    engine.script = script;
    return engine;
}

PlayerChoice engine_in_file(const Path& file) {
    using std::filesystem::perms;
    std::error_code missing;
    const perms runnable = perms::owner_exec | perms::group_exec | perms::others_exec;
    const bool may_run =
        (std::filesystem::status(file, missing).permissions() & runnable) != perms::none;
#ifdef _WIN32
    const bool runs_itself = false;
#else
    const bool runs_itself = may_run && is_recognisable_engine(file);
#endif
    if (is_named_as_python(file) && !runs_itself) {
        return python_engine(file);
    }
    if (!may_run) {
        throw Error(message("{0} is not a plugin, and not a program that may be run. For a script, "
                            "give the whole command, such as \"node engine.js\".",
                            to_utf8(file)));
    }
    return engine_of(file, file, to_utf8(file));
}

// As opposed to a log or to settings, which an engine may write while it plays.
bool holds_code(const Path& file) {
    constexpr std::array suffixes{".py", ".pyz", ".js", ".mjs", ".ts", ".jar", ".rb",
                                  ".pl", ".lua", ".jl", ".php", ".sh", ".ps1", ".bat"};
    const std::string suffix = to_lower(to_utf8(file.extension()));
    return std::ranges::find(suffixes, suffix) != suffixes.end() || is_recognisable_engine(file);
}

// Whether `text`, which names no file, is a mistyped path with a space in it. Read as a command,
// "./Eng 2/pbrain-typo" would run ./Eng.
bool is_mistyped_path(std::string_view text, const std::vector<std::string>& words) {
    if (words.size() < 2 || !text.starts_with(words.front())) {
        return false; // It has no space, or its program is quoted.
    }
    std::error_code missing;
    const std::size_t folder_end = text.find_first_of("/\\", words.front().size());
    if (folder_end == std::string_view::npos) {
        return false;
    }
    // A command's absolute argument gives "./Eng ", which Windows takes for the folder "./Eng".
    const std::string_view folder = text.substr(0, folder_end);
    if (is_space(folder.back()) || folder.ends_with('.') || folder.ends_with(':')) {
        return false;
    }
    // Either the folder with the space exists, or that is mistyped too and an engine's name ends
    // it.
    const Path last = to_path(words.back());
    return std::filesystem::is_directory(to_path(folder), missing) ||
           (words.size() == 2 && to_path(words.front()).has_parent_path() &&
            !words.back().starts_with('-') && is_named_as_engine(last) && !find_program(last));
}

std::optional<PlayerChoice> engine_in_command(std::vector<std::string> words) {
    // A mistyped player's name must not run whatever program has that name.
    if (words.empty() || (words.size() == 1 && !is_named_as_engine(to_path(words.front())) &&
                          !to_path(words.front()).has_parent_path())) {
        return std::nullopt;
    }
    const std::optional<Path> found = find_program(to_path(words.front()));
    if (!found) {
        return std::nullopt;
    }
    const Path program = absolute_file(*found);
    words.front() = to_utf8(program);
    std::optional<Path> script;
    for (std::string& word : std::span(words).subspan(1)) {
        // The engine starts in another folder, where a relative path would be wrong.
        std::error_code missing;
        if (word.find_first_of("./\\") != std::string::npos &&
            std::filesystem::is_regular_file(to_path(word), missing)) {
            word = to_utf8(absolute_file(to_path(word)));
            const bool follows_interpreter = &word == &words[1] && !is_named_as_engine(program);
            if (!script && (follows_interpreter || holds_code(to_path(word)))) {
                script = to_path(word);
            }
        }
    }
    const std::optional<Path> own_file = is_named_as_engine(program) ? program : script;
    PlayerChoice engine = engine_of(program, own_file.value_or(program), join_command_line(words));
    engine.arguments.assign(words.begin() + 1, words.end());
    engine.script = script.value_or(Path());
    if (!own_file && is_same_file(find_program(program.filename()).value_or(""), program)) {
        engine.folder.clear(); // As for "python3 -m engine", which looks in the current folder.
    }
    return engine;
}

} // namespace

std::optional<PlayerChoice> engine_choice(const PlayerSpec& spec) {
    if (spec.file) {
        return engine_in_file(absolute_file(*spec.file));
    }
    std::vector<std::string> words = split_command_line(spec.head);
    return is_mistyped_path(spec.head, words) ? std::nullopt : engine_in_command(std::move(words));
}

bool is_recognisable_engine(const Path& file) {
    // Games are often named after their players, and on some disks every file may be run.
    const std::string start = first_bytes(file).value_or("");
    return binary_format(start).has_value() || start.starts_with("#!");
}

std::optional<PluginInfo> interview_engine(const PlayerChoice& engine, const Inspector& inspector) {
    using protocol::LineKind;
    const std::string name = to_utf8(engine.script.empty() ? engine.file : engine.script);
    const auto deadline = std::chrono::steady_clock::now() + PlayerSettings().start_limit;
    protocol::Connection child({engine.file, engine.arguments, engine.folder}, {});
    // Not every engine answers ABOUT, but each answers START, and in order.
    child.send({"ABOUT", "START 20"});
    std::optional<PluginInfo> about;
    while (std::chrono::steady_clock::now() < deadline && !inspector.is_stopped()) {
        const std::optional<protocol::EngineLine> line = child.receive(Milliseconds(20));
        if (child.has_ended()) {
            const std::optional<ExitStatus> status = child.shut_down();
            const Message end = protocol::describe_end(name, status);
            const std::vector<std::string> errors = child.last_errors();
            throw Error(errors.empty() ? end : message("{0}\n{1}", end, join(errors, "\n")));
        }
        if (line && (line->kind == LineKind::ok || line->kind == LineKind::error)) {
            child.shut_down();
            return about;
        }
        if (line && line->kind == LineKind::other && !about) {
            about = protocol::parse_about(line->text);
        }
    }
    throw Error(protocol::with_advice_to_flush(
        message("{0} does not answer as a Gomocup engine does.", name)));
}

std::string id_from_name(std::string_view name) {
    std::string id;
    for (const char c : name) {
        if (is_letter(c) || is_digit(c) || c == '_') {
            id += to_lower(c);
        } else if (!id.empty() && !id.ends_with('-')) {
            id += '-';
        }
    }
    if (id.ends_with('-')) {
        id.pop_back();
    }
    return id.empty() ? "engine" : id;
}

} // namespace cinque
