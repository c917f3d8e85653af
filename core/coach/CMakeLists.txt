# The coach library.
