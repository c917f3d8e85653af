#include "core/system/process/private_streams.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>

namespace cinque {
namespace {

int take_stream(int stream, DWORD standard_handle, int replacement) {
    const int taken = _dup(stream);
    _setmode(taken, _O_BINARY);
    _dup2(replacement, stream);
    // A plugin with a C library of its own asks the system for the streams.
    SetStdHandle(standard_handle, reinterpret_cast<HANDLE>(_get_osfhandle(stream)));
    return taken;
}

} // namespace

PrivateStreams::PrivateStreams() {
    const int nothing = _open("NUL", _O_RDWR);
    input_ = take_stream(0, STD_INPUT_HANDLE, nothing);
    output_ = take_stream(1, STD_OUTPUT_HANDLE, _fileno(stderr) == 2 ? 2 : nothing);
    _close(nothing);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    // A crash or a missing library must end the program, not wait for a click.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

std::string PrivateStreams::read() const {
    std::array<char, 4096> block{};
    DWORD count = 0;
    // _read would hold the C library's lock on the stream while it waits.
    ReadFile(reinterpret_cast<HANDLE>(_get_osfhandle(input_)), block.data(),
             static_cast<DWORD>(block.size()), &count, nullptr);
    return {block.data(), count};
}

void PrivateStreams::write(std::string_view bytes) const {
    _write(output_, bytes.data(), static_cast<unsigned>(bytes.size()));
}

} // namespace cinque
