#include "core/system/process/child_process.hpp"

#include "core/system/process/native_spawn.hpp"
#include "core/system/process/windows/spawn.hpp"
#include "core/system/windows/last_error.hpp"

#include <algorithm>
#include <charconv>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace cinque {
namespace {

constexpr std::size_t pipe_capacity = 1U << 16U;

// The system ends a job's processes when its last handle closes, however that happens.
native::Handle open_mortal_job(const Path& program) {
    native::Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job || !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                         sizeof limits)) {
        native::fail_to_start(program, native::last_error());
    }
    return job;
}

ExitStatus exit_status_from(DWORD code) {
    constexpr DWORD first_exception = 0xC0000000;
    ExitStatus status{static_cast<int>(code)};
    if (code >= first_exception) {
        std::array<char, 8> digits{};
        std::to_chars(digits.data(), digits.data() + digits.size(), code, 16);
        status.crash = "0x" + std::string(digits.data(), digits.size());
    }
    return status;
}

} // namespace

// An anonymous pipe cannot be waited on with a time limit, so each has a thread.
struct ChildProcess::Native {
    struct Stream {
        std::string bytes;
        bool is_complete = false;
    };

    explicit Native(const Command& command) : job(open_mortal_job(command.program)) {
        native::Pipe in = native::open_pipe(command.program);
        native::Pipe out = native::open_pipe(command.program);
        native::Pipe err = native::open_pipe(command.program);
        process = native::spawn(command, {in.reader.get(), out.writer.get(), err.writer.get()},
                                job.get());
        threads = {
            std::thread([this, pipe = std::move(in.writer)] { feed(pipe.get()); }),
            std::thread([this, pipe = std::move(out.reader)] { drain(pipe.get(), output); }),
            std::thread([this, pipe = std::move(err.reader)] { drain(pipe.get(), errors); }),
        };
    }

    void feed(HANDLE pipe) {
        for (bool is_open = true; is_open;) {
            std::unique_lock lock(mutex);
            changed.wait(lock, [&] { return !input.bytes.empty() || input.is_complete; });
            const std::string bytes = std::exchange(input.bytes, {});
            lock.unlock();
            DWORD count = 0;
            is_open =
                !bytes.empty() &&
                WriteFile(pipe, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
        }
    }

    void drain(HANDLE pipe, Stream& stream) {
        std::vector<char> block(pipe_capacity);
        for (bool is_open = true; is_open;) {
            DWORD count = 0;
            is_open = ReadFile(pipe, block.data(), static_cast<DWORD>(block.size()), &count,
                               nullptr) != FALSE;
            std::unique_lock lock(mutex);
            stream.bytes.append(block.data(), count);
            stream.is_complete = !is_open;
            changed.notify_all();
            changed.wait(lock, [&] { return stream.bytes.size() < pipe_capacity || is_killed; });
        }
    }

    native::Handle job;
    native::Handle process;
    std::mutex mutex; // Guards the streams and is_killed.
    std::condition_variable changed;
    Stream input;
    Stream output;
    Stream errors;
    bool is_killed = false;
    std::array<std::thread, 3> threads;
};

ChildProcess::ChildProcess(const Command& command) : native_(std::make_unique<Native>(command)) {}

ChildProcess::~ChildProcess() {
    kill();
}

std::int64_t ChildProcess::id() const {
    return GetProcessId(native_->process.get());
}

std::optional<std::int64_t> ChildProcess::peak_memory() const {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION usage{};
    QueryInformationJobObject(native_->job.get(), JobObjectExtendedLimitInformation, &usage,
                              sizeof usage, nullptr);
    const auto bytes = static_cast<std::int64_t>(usage.PeakJobMemoryUsed);
    return bytes > 0 ? std::optional(bytes) : std::nullopt;
}

void ChildProcess::write(std::string_view bytes) {
    const std::scoped_lock lock(native_->mutex);
    if (!native_->input.is_complete) {
        native_->input.bytes += bytes;
        native_->changed.notify_all();
    }
}

void ChildProcess::close_input() {
    const std::scoped_lock lock(native_->mutex);
    native_->input.is_complete = true;
    native_->changed.notify_all();
}

ChildOutput ChildProcess::read(std::chrono::milliseconds limit) {
    Native& child = *native_;
    wait({});
    std::unique_lock lock(child.mutex);
    child.changed.wait_for(lock, limit, [&] {
        return !child.output.bytes.empty() || !child.errors.bytes.empty() ||
               child.output.is_complete;
    });
    child.changed.notify_all();
    return {std::exchange(child.output.bytes, {}), std::exchange(child.errors.bytes, {}),
            child.output.is_complete};
}

std::optional<ExitStatus> ChildProcess::wait(std::chrono::milliseconds limit) {
    const auto timeout = static_cast<DWORD>(std::clamp<std::int64_t>(limit.count(), 0, INFINITE));
    if (WaitForSingleObject(native_->process.get(), timeout) != WAIT_OBJECT_0) {
        return std::nullopt;
    }
    DWORD code = 0;
    GetExitCodeProcess(native_->process.get(), &code);
    TerminateJobObject(native_->job.get(), 1); // What it left running would keep the pipes open.
    return exit_status_from(code);
}

void ChildProcess::kill() {
    TerminateJobObject(native_->job.get(), 1);
    WaitForSingleObject(native_->process.get(), INFINITE);
    {
        const std::scoped_lock lock(native_->mutex);
        native_->is_killed = true;
    }
    close_input();
    for (std::thread& thread : native_->threads) {
        if (thread.joinable()) {
            thread.join();
        }
    }
}

bool ChildProcess::interrupt() {
    return false;
}

} // namespace cinque
