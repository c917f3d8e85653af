#include "core/players/loading/inspection.hpp"

#include "core/players/loading/binary_format.hpp"
#include "core/players/loading/load_error.hpp"
#include "core/players/loading/plugin_library.hpp"
#include "core/players/protocol/vocabulary.hpp"
#include "core/system/process/child_process.hpp"
#include "core/text/strings.hpp"

#include <nlohmann/json.hpp>

namespace cinque {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OptionInfo, type, id, description, default_value, minimum,
                                   maximum, choices, label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelInfo, name, description, options)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlayerInfo, id, name, description, sizes, rules, uses_clock,
                                   repeatable, options, levels, heeds_excluded, decides_swap2)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PluginInfo, name, author, version)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PluginDescription, plugin, players)

namespace {

// Waits for the child's one line, but not for its exit, since unloading may hang too.
std::string await_report(ChildProcess& child, const Inspector& inspector, const std::string& name) {
    const auto deadline = std::chrono::steady_clock::now() + inspector.limit;
    std::string report;
    std::string error_tail;
    while (!report.ends_with('\n')) {
        if (std::chrono::steady_clock::now() > deadline || inspector.is_stopped() ||
            report.size() > 16 * mebibyte) {
            throw Error(message("{0} did not load within {1} ms.", name, inspector.limit.count()));
        }
        const ChildOutput arrived = child.read(Milliseconds(20));
        report += arrived.output;
        error_tail += arrived.errors;
        error_tail.erase(0, error_tail.size() - std::min<std::size_t>(error_tail.size(), 300));
        if (arrived.ended && !report.ends_with('\n')) {
            const ExitStatus status = child.wait(Milliseconds(1000)).value_or(ExitStatus());
            const std::string cause = status.crash + ' ' + protocol::one_line(error_tail);
            throw Error(trim(cause).empty()
                            ? message("{0} ended its process while loading.", name)
                            : message("{0} crashed while loading: {1}", name, trim(cause)));
        }
    }
    return report;
}

} // namespace

PluginDescription Inspector::describe(const Path& file) const {
    require_native_binary(file, file);
    const LoadableFile copy({.file = file}, LoadableFile::Prefer::copy);
    ChildProcess child(
        {program, {"--inspect", "--plugin", to_utf8(file), "--load", to_utf8(copy.path())}});
    try {
        const auto report = nlohmann::json::parse(await_report(child, *this, to_utf8(file)));
        if (report.contains("cause")) {
            throw LoadError(file, report.at("cause").get<LoadCause>(),
                            report.at("detail").get<std::string>());
        }
        return report.get<PluginDescription>();
    } catch (const nlohmann::json::exception& error) {
        throw LoadError(file, LoadCause::loader, error.what());
    }
}

void report_on_plugin(const Path& file, const Path& copy, const PrivateStreams& streams) {
    std::optional<PluginLibrary> library; // Unloaded only after the report is out.
    nlohmann::json report;
    try {
        report = library.emplace(file, copy).description();
    } catch (const LoadError& error) {
        report = {{"cause", error.cause()}, {"detail", error.detail()}};
    }
    streams.write(report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

Command hosting_command(const PlayerChoice& choice, const Path& copy) {
    Command command{Inspector().program, choice.arguments};
    command.arguments.insert(command.arguments.end(), {"--plugin", to_utf8(choice.file), "--load",
                                                       to_utf8(copy), "--id=" + choice.info.id});
    return command;
}

} // namespace cinque
