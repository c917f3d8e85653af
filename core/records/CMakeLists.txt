# The records library.
