# One folder for each shipped plugin.
add_subdirectory(builtin)
add_subdirectory(master)
add_subdirectory(perfect)
