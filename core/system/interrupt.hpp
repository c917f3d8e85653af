// Lets a long command finish tidily after Ctrl+C.
#pragma once

namespace cinque {

// From now on the first Ctrl+C, or request to terminate, only sets was_interrupted(). A second
// Ctrl+C ends the process at once. A write past the limit on a file's size fails like any other.
void catch_interrupts();

bool was_interrupted();

} // namespace cinque
