# The match windows.
