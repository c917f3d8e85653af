#include "core/system/process/private_streams.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>

namespace cinque {
namespace {

void redirect_stream(int stream, DWORD standard_handle, int target) {
    _dup2(target, stream);
    // A plugin with a C library of its own asks the system for the streams.
    SetStdHandle(standard_handle, reinterpret_cast<HANDLE>(_get_osfhandle(stream)));
}

int take_stream(int stream, DWORD standard_handle, int replacement) {
    const int taken = _dup(stream);
    _setmode(taken, _O_BINARY);
    redirect_stream(stream, standard_handle, replacement);
    return taken;
}

void print_to(int target) {
    redirect_stream(1, STD_OUTPUT_HANDLE, target);
    redirect_stream(2, STD_ERROR_HANDLE, target);
}

std::string read_some(int stream) {
    std::array<char, 4096> block{};
    DWORD count = 0;
    // _read would hold the C library's lock on the stream while it waits.
    ReadFile(reinterpret_cast<HANDLE>(_get_osfhandle(stream)), block.data(),
             static_cast<DWORD>(block.size()), &count, nullptr);
    return {block.data(), count};
}

} // namespace

PrivateStreams::PrivateStreams() {
    const int nothing = _open("NUL", _O_RDWR);
    input_ = take_stream(0, STD_INPUT_HANDLE, nothing);
    output_ = take_stream(1, STD_OUTPUT_HANDLE, _fileno(stderr) == 2 ? 2 : nothing);
    _close(nothing);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::setvbuf(stderr, nullptr, _IONBF, 0); // MinGW's C library buffers it on a pipe.
    // A crash or a missing library must end the program, not wait for a click.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

std::string PrivateStreams::read() const {
    return read_some(input_);
}

void PrivateStreams::write(std::string_view bytes) const {
    _write(output_, bytes.data(), static_cast<unsigned>(bytes.size()));
}

CapturedOutput::CapturedOutput() : errors_(_dup(1)) {
    std::array<int, 2> ends{};
    if (_pipe(ends.data(), 1U << 16U, _O_BINARY | _O_NOINHERIT) == 0) {
        reader_ = ends[0];
        print_to(ends[1]);
        _close(ends[1]);
    }
}

std::string CapturedOutput::read() const {
    return reader_ < 0 ? std::string() : read_some(reader_);
}

void CapturedOutput::release() const {
    print_to(errors_);
}

} // namespace cinque
