#include "core/system/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace cinque {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupt_seen = false;

void note_interrupt(int signal) {
    interrupt_seen = true;
    // Schedulers and `timeout` may send their request more than once.
    std::signal(signal, signal == SIGINT ? SIG_DFL : note_interrupt);
}

} // namespace

void catch_interrupts() {
    std::signal(SIGINT, note_interrupt);
    std::signal(SIGTERM, note_interrupt);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool was_interrupted() {
    return interrupt_seen;
}

} // namespace cinque
