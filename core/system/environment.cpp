#include "core/system/environment.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/nowide/args.hpp>

#ifdef _WIN32
#include <windows.h>
#endif

#include <cstdlib>

namespace cinque {

// Boost.Nowide's getenv and setenv are in its compiled part, which cross builds do not have.
std::optional<std::string> environment_variable(const std::string& name) {
#ifdef _WIN32
    const wchar_t* const value = _wgetenv(to_path(name).c_str());
#else
    const char* const value = std::getenv(name.c_str());
#endif
    return value != nullptr && *value != 0 ? std::optional(to_utf8(value)) : std::nullopt;
}

void set_environment_variable(const std::string& name, const std::string& value) {
#ifdef _WIN32
    _wputenv_s(to_path(name).c_str(), to_path(value).c_str());
#else
    ::setenv(name.c_str(), value.c_str(), 1);
#endif
}

std::vector<std::string> program_arguments(int argc, char** argv) {
    const boost::nowide::args in_utf8(argc, argv);
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

Path program_file() {
#ifdef _WIN32
    SetLastError(0); // Boost 1.74 takes any earlier error for its own.
    return boost::dll::program_location();
#else
    return std::filesystem::weakly_canonical(boost::dll::program_location());
#endif
}

} // namespace cinque
