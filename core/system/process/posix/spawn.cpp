#include "core/system/process/posix/spawn.hpp"

#include "core/system/process/native_spawn.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

namespace cinque::native {
namespace {

// In a program that was started without standard streams, new descriptors get their numbers.
Descriptor above_standard_streams(int number) {
    const Descriptor original(number);
    return Descriptor(::fcntl(original.get(), F_DUPFD_CLOEXEC, 3));
}

class SpawnPlan {
public:
    SpawnPlan(const Path& folder, std::array<int, 3> streams, pid_t group) {
        posix_spawn_file_actions_init(&actions_);
        posix_spawnattr_init(&attributes_);
        for (std::size_t target = 0; target < streams.size(); ++target) {
            posix_spawn_file_actions_adddup2(&actions_, streams[target], static_cast<int>(target));
        }
        if (!folder.empty()) {
            posix_spawn_file_actions_addchdir_np(&actions_, folder.c_str());
        }
        int flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
#if defined(__APPLE__)
        flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#elif defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
        posix_spawn_file_actions_addclosefrom_np(&actions_, 3);
#endif
        posix_spawnattr_setflags(&attributes_, static_cast<short>(flags));
        posix_spawnattr_setpgroup(&attributes_, group);

        // A signal that is blocked or ignored here would stay so in the child.
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes_, &signals);
        for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) {
            sigaddset(&signals, signal);
        }
        posix_spawnattr_setsigdefault(&attributes_, &signals);
    }

    SpawnPlan(const SpawnPlan&) = delete;
    SpawnPlan& operator=(const SpawnPlan&) = delete;

    ~SpawnPlan() {
        posix_spawnattr_destroy(&attributes_);
        posix_spawn_file_actions_destroy(&actions_);
    }

    [[nodiscard]] pid_t start(const Path& program, std::vector<std::string> words) const {
        words.insert(words.begin(), program.native());
        std::vector<char*> argv;
        argv.reserve(words.size() + 1);
        for (std::string& word : words) {
            argv.push_back(word.data());
        }
        argv.push_back(nullptr);
        pid_t child = 0;
        if (const int error =
                posix_spawn(&child, argv[0], &actions_, &attributes_, argv.data(), environ)) {
            fail_to_start(program, {error, std::generic_category()});
        }
        return child;
    }

private:
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

} // namespace

void Descriptor::close() {
    if (is_open()) {
        ::close(std::exchange(number_, -1));
    }
}

Pipe open_pipe(const Path& program) {
    std::array<int, 2> ends{-1, -1};
#ifdef __APPLE__
    const bool opened = ::pipe(ends.data()) == 0;
#else
    const bool opened = ::pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
    Pipe pipe{above_standard_streams(ends[0]), above_standard_streams(ends[1])};
    if (!opened || !pipe.reader.is_open() || !pipe.writer.is_open()) {
        fail_to_start(program, std::make_error_code(std::errc::too_many_files_open));
    }
    return pipe;
}

Descriptor open_null_device() {
    return above_standard_streams(::open("/dev/null", O_RDWR | O_CLOEXEC));
}

pid_t spawn(const Command& command, std::array<int, 3> streams, pid_t group) {
    return SpawnPlan(command.folder, streams, group).start(program_of(command), command.arguments);
}

int reap(pid_t child) {
    int status = 0;
    while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

} // namespace cinque::native

void cinque::start_detached(const Command& command) {
    const native::Descriptor nothing = native::open_null_device();
    const pid_t child =
        native::spawn(command, {nothing.get(), nothing.get(), nothing.get()}, native::new_group);
    std::thread(native::reap, child).detach();
}
