// Standard input and output, taken away from the rest of the program so that a plugin's printf or
// scanf cannot disturb a protocol.
#pragma once

#include <string>
#include <string_view>

namespace cinque {

// Make one, before any plugin loads. From then on `stdout` is standard error, unbuffered, and
// `stdin` is empty. Copies refer to the same streams, which stay open until the program ends.
class PrivateStreams {
public:
    PrivateStreams();

    // Waits for some bytes. Empty at the end of the input.
    [[nodiscard]] std::string read() const;

    // Does nothing once nobody listens.
    void write(std::string_view bytes) const;

private:
    int input_;
    int output_;
};

// Make one after the PrivateStreams. Until release(), all that is printed to `stdout` and `stderr`
// goes into a pipe, which one thread must keep reading. Copies refer to the same pipe.
class CapturedOutput {
public:
    CapturedOutput();

    // Waits for some bytes. Empty once all that was printed before release() has been read.
    [[nodiscard]] std::string read() const;

    void release() const;

private:
    int reader_ = -1;
    int errors_; // Where standard error went before.
};

} // namespace cinque
