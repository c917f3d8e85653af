// Why a file cannot serve as a plugin.
#pragma once

#include "core/system/files.hpp"
#include "core/text/error.hpp"

#include <cstdint>
#include <string>

namespace cinque {

enum class LoadCause : std::uint8_t {
    not_a_library,
    system,       // The detail is the system that it was built for.
    architecture, // The detail is the processor that it was built for.
    dependency,   // The detail is the missing library, if the system names it.
    loader,       // The detail is the system's own reason.
    no_entry,
    abi_version, // The detail is its version.
    descriptor,  // The detail is a sentence for its author.
};

// Keeps its parts, so that one process can find it and another put it into the user's language.
class LoadError : public Error {
public:
    LoadError(const Path& file, LoadCause cause, std::string detail = {});

    [[nodiscard]] LoadCause cause() const { return cause_; }
    [[nodiscard]] const std::string& detail() const { return detail_; }

private:
    LoadCause cause_;
    std::string detail_;
};

} // namespace cinque
