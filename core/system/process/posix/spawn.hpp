// File descriptors, pipes and posix_spawn.
#pragma once

#include "core/system/process/command.hpp"

#include <sys/types.h>

#include <array>
#include <utility>

namespace cinque::native {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    [[nodiscard]] int get() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    void close();

private:
    int number_;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

// `program` is what it is for, and is named if this fails.
Pipe open_pipe(const Path& program);
Descriptor open_null_device();

inline constexpr pid_t new_group = 0;

// The child gets `streams` as its standard input, output and error, and no other descriptor.
pid_t spawn(const Command& command, std::array<int, 3> streams, pid_t group);

// Waits until the child has ended, and returns its status as waitpid gives it.
int reap(pid_t child);

} // namespace cinque::native
