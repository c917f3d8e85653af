#include "core/players/loading/binary_format.hpp"

#include "core/players/loading/load_error.hpp"
#include "core/system/environment.hpp"

#include <array>
#include <cstdint>
#include <fstream>

namespace cinque {
namespace {

struct Processor {
    std::string_view name;
    std::uint32_t elf;
    std::uint32_t pe;
    std::uint32_t mach_o;
};

constexpr std::array<Processor, 4> processors{{
    {"x86", 3, 0x14C, 7},
    {"x86-64", 62, 0x8664, 0x1000007},
    {"ARM", 40, 0x1C4, 12},
    {"ARM64", 183, 0xAA64, 0x100000C},
}};

// Bytes past the end count as 0.
std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t length) {
    std::uint32_t value = 0;
    for (std::size_t index = offset + length; index-- > offset;) {
        value =
            value << 8U | (index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U);
    }
    return value;
}

std::string processor_name(std::uint32_t Processor::*format, std::uint32_t code) {
    for (const Processor& processor : processors) {
        if (processor.*format == code) {
            return std::string(processor.name);
        }
    }
    return '#' + std::to_string(code);
}

} // namespace

std::optional<std::string> first_bytes(const Path& file) {
    std::error_code missing;
    std::ifstream stream;
    if (std::filesystem::is_regular_file(file, missing)) {
        stream.open(file, std::ios::binary);
    }
    if (!stream.is_open()) {
        return std::nullopt;
    }
    std::array<char, 4096> start{};
    stream.read(start.data(), start.size());
    return std::string(start.data(), static_cast<std::size_t>(stream.gcount()));
}

std::optional<BinaryFormat> binary_format(std::string_view start) {
    const std::uint32_t magic = little_endian(start, 0, 4);
    if (start.starts_with("\177ELF")) {
        return BinaryFormat{"Linux", processor_name(&Processor::elf, little_endian(start, 18, 2))};
    }
    if (start.starts_with("MZ")) {
        const std::size_t header = little_endian(start, 0x3C, 2);
        return BinaryFormat{"Windows",
                            processor_name(&Processor::pe, little_endian(start, header + 4, 2))};
    }
    if (magic == 0xFEEDFACE || magic == 0xFEEDFACF) {
        return BinaryFormat{"macOS",
                            processor_name(&Processor::mach_o, little_endian(start, 4, 4))};
    }
    return magic == 0xBEBAFECA ? std::optional(BinaryFormat{"macOS"}) : std::nullopt;
}

void require_native_binary(const Path& file, const Path& name) {
    const std::optional<std::string> start = first_bytes(file);
    if (!start) {
        throw Error(message("{0} is missing or cannot be read.", to_utf8(name)));
    }
    const std::optional<BinaryFormat> format = binary_format(*start);
    if (!format) {
        throw LoadError(name, LoadCause::not_a_library);
    }
    // The running program's file may be gone after an upgrade.
    const BinaryFormat ours =
        binary_format(first_bytes(program_file()).value_or("")).value_or(*format);
    if (format->system != ours.system) {
        throw LoadError(name, LoadCause::system, format->system);
    }
    if (format->processor != ours.processor && !format->processor.empty() &&
        !ours.processor.empty()) {
        throw LoadError(name, LoadCause::architecture, format->processor);
    }
}

} // namespace cinque
