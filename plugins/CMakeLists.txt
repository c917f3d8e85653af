# One folder for each shipped plugin.
