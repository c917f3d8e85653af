# The arena library.
