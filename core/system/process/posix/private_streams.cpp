#include "core/system/process/private_streams.hpp"

#include "core/system/environment.hpp"
#include "core/system/process/posix/spawn.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace cinque {
namespace {

std::string read_some(int descriptor) {
    std::array<char, 4096> block{};
    ssize_t count = 0;
    do {
        count = ::read(descriptor, block.data(), block.size());
    } while (count < 0 && errno == EINTR);
    return {block.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

void print_to(int descriptor) {
    ::dup2(descriptor, STDOUT_FILENO);
    ::dup2(descriptor, STDERR_FILENO);
}

} // namespace

PrivateStreams::PrivateStreams()
    : input_(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)),
      output_(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)) {
    const native::Descriptor nothing = native::open_null_device();
    ::dup2(nothing.get(), STDIN_FILENO);
    if (::dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        ::dup2(nothing.get(), STDOUT_FILENO);
    }
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::signal(SIGPIPE, SIG_IGN);
}

std::string PrivateStreams::read() const {
    return read_some(input_);
}

void PrivateStreams::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(output_, bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return;
        }
    }
}

CapturedOutput::CapturedOutput() : errors_(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3)) {
    const native::Pipe pipe = native::open_pipe(program_file());
    reader_ = ::fcntl(pipe.reader.get(), F_DUPFD_CLOEXEC, 3);
    print_to(pipe.writer.get());
}

std::string CapturedOutput::read() const {
    return read_some(reader_);
}

void CapturedOutput::release() const {
    print_to(errors_);
}

} // namespace cinque
