add_subdirectory(flags)
add_subdirectory(cli)
add_subdirectory(brain)
