#include "core/players/loading/plugin_library.hpp"

#include "core/players/loading/binary_format.hpp"
#include "core/players/loading/load_error.hpp"
#include "core/text/strings.hpp"

#include <boost/dll/shared_library.hpp>

#include <mutex>
#include <optional>

namespace cinque {
namespace {

constexpr const char* entry_symbol = "cinque_plugin_entry";

// One thread may construct a plugin's statics and another destroy them. The system's loader orders
// the two, but with a lock that ThreadSanitizer cannot see.
std::scoped_lock<std::mutex> lock_loader() {
    static std::mutex mutex;
    return std::scoped_lock(mutex);
}

std::string_view text_between(std::string_view text, std::string_view open,
                              std::string_view close) {
    const std::size_t start = text.find(open);
    if (start == std::string_view::npos) {
        return {};
    }
    text.remove_prefix(start + open.size());
    return text.substr(0, text.rfind(close));
}

LoadError loader_error(const Path& file, const Path& source, const std::system_error& error) {
    // Boost.DLL wraps what dlerror() says. Windows gives a code alone.
    constexpr int module_not_found = 126;
    std::string reason(text_between(error.what(), "(dlerror system message: ", ")"));
    if (reason.empty()) {
        return error.code().value() == module_not_found
                   ? LoadError(file, LoadCause::dependency)
                   : LoadError(file, LoadCause::loader, to_valid_utf8(error.code().message()));
    }
    if (const std::string prefix = to_utf8(source) + ": "; reason.starts_with(prefix)) {
        reason.erase(0, prefix.size());
    } else if (const auto end = reason.find(": cannot open shared"); end != std::string::npos) {
        return {file, LoadCause::dependency, reason.substr(0, end)};
    }
    return {file, LoadCause::loader, reason};
}

} // namespace

struct PluginLibrary::Handle {
    ~Handle() {
        const auto lock = lock_loader();
        library.unload();
    }

    std::optional<LoadableFile> source; // Outlives the library.
    boost::dll::shared_library library;
};

std::string plugin_suffix() {
    return to_utf8(boost::dll::shared_library::suffix());
}

PluginLibrary::PluginLibrary(const Path& file, const Path& copy)
    : file_(std::filesystem::absolute(file)), handle_(std::make_unique<Handle>()) {
    load(copy.empty() ? file_ : copy);
}

PluginLibrary::PluginLibrary(const PlayerChoice& choice, LoadableFile::Prefer prefer)
    : file_(std::filesystem::absolute(choice.file)), handle_(std::make_unique<Handle>()) {
    load(handle_->source.emplace(choice, prefer).path());
    handle_->source->release();
}

PluginLibrary::~PluginLibrary() = default;

const PlayerInfo& PluginLibrary::player(const std::string& id) const {
    for (const PlayerInfo& info : description_.players) {
        if (info.id == id) {
            return info;
        }
    }
    throw Error(message("{0} no longer has the player \"{1}\".", to_utf8(file_), id));
}

void PluginLibrary::load(const Path& source) {
    namespace mode = boost::dll::load_mode;
    require_native_binary(source, file_);
    const Path absolute = std::filesystem::absolute(source).make_preferred();
    try {
        const auto lock = lock_loader();
        handle_->library.load(absolute, mode::rtld_now | mode::load_with_altered_search_path);
    } catch (const std::system_error& error) {
        throw loader_error(file_, absolute, error);
    }
    if (!handle_->library.has(entry_symbol)) {
        throw LoadError(file_, LoadCause::no_entry);
    }
    entry_ = &handle_->library.get<const cinque_plugin>(entry_symbol);
    if (entry_->abi_version != CINQUE_ABI_VERSION) {
        throw LoadError(file_, LoadCause::abi_version, std::to_string(entry_->abi_version));
    }
    try {
        description_ = read_descriptor(*entry_);
    } catch (const Error& error) {
        throw LoadError(file_, LoadCause::descriptor, error.what());
    }
}

} // namespace cinque
