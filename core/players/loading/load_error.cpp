#include "core/players/loading/load_error.hpp"

#include <cinque/plugin.h>

#include <utility>

namespace cinque {
namespace {

Message explain_load_error(const std::string& file, LoadCause cause, const std::string& detail) {
    switch (cause) {
    case LoadCause::not_a_library:
        return message("{0} is not a plugin: it is not a shared library.", file);
    case LoadCause::system:
        return message("{0} was built for another system: {1}.", file, detail);
    case LoadCause::architecture:
        return message("{0} was built for another processor architecture: {1}.", file, detail);
    case LoadCause::dependency:
        return detail.empty()
                   ? message("{0} needs a library that is missing.", file)
                   : message("{0} needs the library {1}, which is missing.", file, detail);
    case LoadCause::no_entry:
        return message("{0} is not a Cinque plugin: it does not export cinque_plugin_entry.", file);
    case LoadCause::abi_version:
        return message("{0} was built for plugin ABI version {1}, but this Cinque has version {2}.",
                       file, detail, CINQUE_ABI_VERSION);
    case LoadCause::descriptor:
        return message("{0} has a mistake in what it declares. {1}", file, detail);
    case LoadCause::loader:
        break;
    }
    return message("{0} could not be loaded: {1}", file, detail);
}

} // namespace

LoadError::LoadError(const Path& file, LoadCause cause, std::string detail)
    : Error(explain_load_error(to_utf8(file), cause, detail)), cause_(cause),
      detail_(std::move(detail)) {}

} // namespace cinque
