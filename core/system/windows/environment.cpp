#include "core/system/environment.hpp"

#include <windows.h>

#include <shellapi.h>

#include <cstdlib>

namespace cinque {

std::optional<std::string> environment_variable(const std::string& name) {
    const wchar_t* const value = _wgetenv(to_path(name).c_str());
    return value != nullptr && *value != L'\0' ? std::optional(to_utf8(value)) : std::nullopt;
}

void set_environment_variable(const std::string& name, const std::string& value) {
    _wputenv_s(to_path(name).c_str(), to_path(value).c_str());
}

std::vector<std::string> program_arguments(int /*argc*/, char** /*argv*/) {
    // main() gets its arguments in the code page, which loses characters.
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(to_utf8(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

Path program_file() {
    constexpr DWORD longest_path = 32768;
    std::wstring file(longest_path, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), longest_path));
    return file;
}

} // namespace cinque
