# Child processes.
