#include "app/cli/players/commands.hpp"
#include "core/game/notation.hpp"
#include "core/players/user_players.hpp"
#include "core/players/wording.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iostream>
#include <memory>

namespace cinque::cli {
namespace {

struct PlayersCall {
    std::vector<std::string> additions;
    std::vector<std::string> removals;
    bool wants_json = false;
};

void remove_by_name(const std::string& name) {
    const Catalogue catalogue = Catalogue::scan();
    const PlayerChoice* const player = catalogue.find(name);
    std::optional<AddedPlayer> entry =
        player != nullptr ? catalogue.added_as(*player) : std::nullopt;
    // A broken one is not among the players.
    for (const AddedPlayer& added : read_saved_players().added) {
        if (!name.empty() && (added.id == name ||
                              to_path(added.address) == std::filesystem::absolute(to_path(name)))) {
            entry = added;
        }
    }
    if (!entry) {
        throw UsageError(message("\"{0}\" is not a player that you have added.", name));
    }
    remove_player(*entry);
}

void print_player(const PlayerChoice& player, std::size_t column) {
    const std::string indent(column, ' ');
    const PluginInfo& about = player.plugin;
    std::cout << player.spec << std::string(column - std::min(player.spec.size(), column - 2), ' ')
              << player.info.name << (about.version.empty() ? "" : " " + about.version)
              << (about.author.empty() ? "" : ", by " + about.author) << '\n';
    if (!player.info.description.empty()) {
        std::cout << indent << player.info.description << '\n';
    }
    if (player.origin == Origin::engine) {
        std::cout << indent << "Gomocup engine: " << full_spec(player) << '\n';
        return;
    }
    std::cout << indent << render(describe_boards(player.info)) << '\n';
    for (const OptionInfo& option : player.info.options) {
        std::cout << indent << option.id << '=' << value_of(option, player.options) << " ("
                  << render(describe_values(option)) << ") " << option.description << '\n';
    }
    if (player.origin == Origin::plugin) {
        std::cout << indent << "Plugin: " << to_utf8(player.file) << '\n';
    }
}

nlohmann::ordered_json json_of_player(const PlayerChoice& player) {
    constexpr std::array kinds{"shipped", "plugin", "engine"};
    std::vector<std::string_view> rules;
    for (const Rule rule : rules_of(player.info)) {
        rules.push_back(rule_id(rule));
    }
    const OptionValues options = all_options_of(player);
    return {{"player", player.spec},
            {"name", player.info.name},
            {"description", player.info.description},
            {"author", player.plugin.author},
            {"version", player.plugin.version},
            {"kind", kinds[static_cast<std::size_t>(player.origin)]},
            {"file", to_utf8(player.file)},
            {"sizes", sizes_of(player.info)},
            {"rules", rules},
            {"uses_clock", player.info.uses_clock},
            {"repeatable", player.info.repeatable},
            {"heeds_excluded", player.info.heeds_excluded},
            {"decides_swap2", player.info.decides_swap2},
            {"options", options}};
}

void print_players_json(const Catalogue& catalogue) {
    using Document = nlohmann::ordered_json;
    Document all{{"players", Document::array()}, {"problems", Document::array()}};
    for (const PlayerChoice& player : catalogue.players()) {
        all["players"].push_back(json_of_player(player));
    }
    for (const Message& problem : catalogue.problems()) {
        all["problems"].push_back(render(problem));
    }
    std::cout << all.dump(2, ' ', false, Document::error_handler_t::replace) << '\n';
}

// One that fails does not keep the others out.
void add_all(const std::vector<std::string>& specs) {
    std::vector<std::string> failures;
    bool is_mistyped = false;
    for (const std::string& spec : specs) {
        try {
            add_player(spec);
        } catch (const Error& error) {
            failures.emplace_back(error.what());
            is_mistyped = is_mistyped || dynamic_cast<const UsageError*>(&error) != nullptr;
        }
    }
    if (failures.empty()) {
        return;
    }
    if (const std::size_t added = specs.size() - failures.size(); added > 0) {
        failures.push_back(render(plural_message("The other player was added.",
                                                 "The other {0} players were added.", added)));
    }
    if (is_mistyped) {
        throw UsageError(verbatim(join(failures, "\n")));
    }
    throw Error(verbatim(join(failures, "\n")));
}

void run_players(const PlayersCall& call) {
    for (const std::string& name : call.removals) {
        remove_by_name(name);
    }
    add_all(call.additions);
    const Catalogue catalogue = Catalogue::scan();
    if (call.wants_json) {
        print_players_json(catalogue);
        return;
    }
    std::size_t column = 0;
    for (const PlayerChoice& player : catalogue.players()) {
        column = std::max(column, std::min<std::size_t>(player.spec.size(), 20) + 2);
    }
    for (const PlayerChoice& player : catalogue.players()) {
        print_player(player, column);
    }
    for (const Message& problem : catalogue.problems()) {
        std::cerr << render(problem) << '\n';
    }
}

} // namespace

void add_players_command(Flags& program) {
    const auto call = std::make_shared<PlayersCall>();
    Flags flags = program.command("players", "List the players, or add or remove some",
                                  "cinque-cli players --add engines/pbrain-rapfi",
                                  [call] { run_players(*call); });
    flags.list(
        {"--add", "PLAYER", "Remember plugins, Python scripts, or engines' files or commands"},
        call->additions);
    flags.list({"--remove", "NAME", "Forget players that were added; their files stay"},
               call->removals);
    flags.toggle({"--json", "", "Print one JSON object"}, call->wants_json);
}

} // namespace cinque::cli
