#include "core/players/plugin_library.hpp"

#include "core/text/error.hpp"
#include "core/text/strings.hpp"

#include <boost/dll/shared_library.hpp>

namespace cinque {
namespace {

constexpr const char* entry_symbol = "cinque_plugin_entry";

std::string declared_text(const char* text) {
    return text == nullptr ? "" : to_valid_utf8(text);
}

OptionInfo describe(const cinque_option& raw) {
    OptionInfo option{.type = static_cast<OptionType>(raw.type),
                      .id = declared_text(raw.id),
                      .description = declared_text(raw.description),
                      .default_value = declared_text(raw.default_value),
                      .minimum = raw.minimum,
                      .maximum = raw.maximum};
    for (const auto* choice = raw.choices; choice != nullptr && *choice != nullptr; ++choice) {
        option.choices.push_back(declared_text(*choice));
    }
    return option;
}

PlayerInfo describe(const cinque_player& raw) {
    PlayerInfo player{.id = declared_text(raw.id),
                      .name = declared_text(raw.name),
                      .description = declared_text(raw.description),
                      .sizes = raw.sizes,
                      .rules = raw.rules,
                      .uses_clock = (raw.flags & CINQUE_USES_CLOCK) != 0,
                      .repeatable = (raw.flags & CINQUE_REPEATABLE) != 0};
    for (const auto* option = raw.options; option != nullptr && *option != nullptr; ++option) {
        player.options.push_back(describe(**option));
    }
    return player;
}

PluginDescription describe(const cinque_plugin& raw) {
    PluginDescription description{
        {declared_text(raw.name), declared_text(raw.author), declared_text(raw.version)}};
    for (const auto* player = raw.players; player != nullptr && *player != nullptr; ++player) {
        description.players.push_back(describe(**player));
    }
    return description;
}

} // namespace

struct PluginLibrary::Handle {
    boost::dll::shared_library library;
};

std::string plugin_suffix() {
    return to_utf8(boost::dll::shared_library::suffix());
}

PluginLibrary::PluginLibrary(const Path& file)
    : file_(std::filesystem::absolute(file)), handle_(std::make_unique<Handle>()) {
    namespace mode = boost::dll::load_mode;
    try {
        handle_->library.load(file_, mode::rtld_now | mode::load_with_altered_search_path);
    } catch (const std::exception& error) {
        throw Error(message("{0} could not be loaded: {1}", to_utf8(file_), error.what()));
    }
    if (!handle_->library.has(entry_symbol)) {
        throw Error(message("{0} is not a Cinque plugin: it does not export {1}.", to_utf8(file_),
                            entry_symbol));
    }
    entry_ = &handle_->library.get<const cinque_plugin>(entry_symbol);
    if (entry_->abi_version != CINQUE_ABI_VERSION) {
        throw Error(message("{0} was built for plugin interface {1}, but this Cinque has {2}.",
                            to_utf8(file_), entry_->abi_version, CINQUE_ABI_VERSION));
    }
    description_ = describe(*entry_);
}

PluginLibrary::~PluginLibrary() = default;

} // namespace cinque
