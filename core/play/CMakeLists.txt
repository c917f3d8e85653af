# The play library.
