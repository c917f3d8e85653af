#include "core/system/process/child_process.hpp"

#include "core/system/process/posix/spawn.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <thread>

namespace cinque {

// A process group that cannot outlive this process. Its leader waits on a pipe that only we hold,
// and kills the group when the pipe closes. Unlike PR_SET_PDEATHSIG this does not depend on the
// thread that started it, reaches an engine behind a launcher script, and exists on macOS.
class ProcessGroup {
public:
    explicit ProcessGroup(const Path& program) {
        native::Pipe pipe = native::open_pipe(program);
        const native::Descriptor nothing = native::open_null_device();
        leader_ =
            native::spawn({"/bin/sh", {"-c", "trap '' HUP INT TERM; read _; kill -9 0"}, "/"},
                          {pipe.reader.get(), nothing.get(), nothing.get()}, native::new_group);
        leader_input_ = std::move(pipe.writer);
    }

    ProcessGroup(const ProcessGroup&) = delete;
    ProcessGroup& operator=(const ProcessGroup&) = delete;

    ~ProcessGroup() {
        kill();
        native::reap(leader_);
    }

    [[nodiscard]] pid_t id() const { return leader_; }
    void kill() const { ::kill(-leader_, SIGKILL); }

private:
    pid_t leader_ = 0;
    native::Descriptor leader_input_;
};

namespace {

ExitStatus exit_status_from(int raw) {
    if (WIFSIGNALED(raw)) {
        return {128 + WTERMSIG(raw), ::strsignal(WTERMSIG(raw))};
    }
    return {WEXITSTATUS(raw)};
}

// One pipe's worth, so that a flood on one stream never starves the other.
std::string read_ready(native::Descriptor& stream) {
    std::array<char, 1U << 16U> block; // Not cleared: that would take longer than a short read.
    const ssize_t count = ::read(stream.get(), block.data(), block.size());
    if (count == 0 || (count < 0 && errno != EINTR)) {
        stream.close();
    }
    return {block.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

// In bytes, or 0. Not wait4()'s figure, which on Linux starts from the parent's own peak.
std::int64_t peak_memory_of(pid_t pid) {
#ifdef __APPLE__
    rusage_info_v4 usage{};
    ::proc_pid_rusage(pid, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&usage));
    return static_cast<std::int64_t>(usage.ri_lifetime_max_phys_footprint);
#else
    const std::string folder = "/proc/" + std::to_string(pid);
    std::ifstream status(folder + "/status");
    std::int64_t bytes = 0;
    for (std::string line; bytes == 0 && std::getline(status, line);) {
        if (constexpr std::string_view key = "VmHWM:"; line.starts_with(key)) {
            bytes = 1024 * std::strtoll(line.c_str() + key.size(), nullptr, 10);
        }
    }
    // An engine may run behind a launcher script.
    std::ifstream children(folder + "/task/" + std::to_string(pid) + "/children");
    for (pid_t child = 0; children >> child;) {
        bytes += peak_memory_of(child);
    }
    return bytes;
#endif
}

} // namespace

struct ChildProcess::Native {
    explicit Native(const Command& command)
        : group(command.program), input(native::open_pipe(command.program)) {
        native::Pipe out = native::open_pipe(command.program);
        native::Pipe err = native::open_pipe(command.program);
        ::fcntl(input.writer.get(), F_SETFL, O_NONBLOCK);
        pid = native::spawn(command, {input.reader.get(), out.writer.get(), err.writer.get()},
                            group.id());
        output = std::move(out.reader);
        errors = std::move(err.reader);
    }

    void deliver() {
        if (!unsent.empty()) {
            const ssize_t count = ::write(input.writer.get(), unsent.data(), unsent.size());
            unsent.erase(0, count > 0 ? static_cast<std::size_t>(count) : 0);
        }
        if (unsent.empty() && input_is_complete) {
            input.writer.close();
        }
    }

    bool has_ended() {
        int raw = 0;
        // An error means that the system has already reaped it.
        if (!status && ::waitpid(pid, &raw, WNOHANG) != 0) {
            status = exit_status_from(raw);
            group.kill(); // What it left running would keep the pipes open.
        }
        return status.has_value();
    }

    ProcessGroup group;
    native::Pipe input; // The reader stays open here too, so that writing never raises SIGPIPE.
    native::Descriptor output;
    native::Descriptor errors;
    pid_t pid = 0;
    std::string unsent;
    bool input_is_complete = false;
    std::optional<ExitStatus> status;
};

ChildProcess::ChildProcess(const Command& command) : native_(std::make_unique<Native>(command)) {}

ChildProcess::~ChildProcess() {
    kill();
}

std::int64_t ChildProcess::id() const {
    return native_->pid;
}

std::optional<std::int64_t> ChildProcess::peak_memory() const {
    const std::int64_t bytes = native_->status ? 0 : peak_memory_of(native_->pid);
    return bytes > 0 ? std::optional(bytes) : std::nullopt;
}

void ChildProcess::write(std::string_view bytes) {
    if (!native_->input_is_complete) {
        native_->unsent += bytes;
        native_->deliver();
    }
}

void ChildProcess::close_input() {
    native_->input_is_complete = true;
    native_->deliver();
}

ChildOutput ChildProcess::read(std::chrono::milliseconds limit) {
    Native& child = *native_;
    std::array<pollfd, 3> streams{{
        {child.output.get(), POLLIN, 0},
        {child.errors.get(), POLLIN, 0},
        {child.unsent.empty() ? -1 : child.input.writer.get(), POLLOUT, 0},
    }};
    const bool was_gone = child.status.has_value();
    const bool may_wait = child.output.is_open() && !was_gone;
    const auto timeout = static_cast<int>(std::clamp<std::int64_t>(limit.count(), 0, 60'000));
    const int ready = ::poll(streams.data(), streams.size(), may_wait ? timeout : 0);

    ChildOutput arrived;
    if (streams[0].revents != 0) {
        arrived.output = read_ready(child.output);
    }
    if (streams[1].revents != 0) {
        arrived.errors = read_ready(child.errors);
    }
    child.deliver();
    if (arrived.output.empty() && timeout > 0) {
        child.has_ended();
    }
    arrived.ended = !child.output.is_open() || (was_gone && ready == 0);
    return arrived;
}

std::optional<ExitStatus> ChildProcess::wait(std::chrono::milliseconds limit) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + limit;
    for (auto pause = 50us; !native_->has_ended() && std::chrono::steady_clock::now() < deadline;
         pause = std::min(pause * 2, 5000us)) {
        std::this_thread::sleep_for(pause);
    }
    return native_->status;
}

void ChildProcess::kill() {
    native_->group.kill();
    if (!native_->status) {
        ::kill(native_->pid, SIGKILL); // It may have left the group.
        native_->status = exit_status_from(native::reap(native_->pid));
    }
}

bool ChildProcess::interrupt() {
    return !native_->status && ::kill(native_->pid, SIGINT) == 0;
}

} // namespace cinque
