# The players windows.
