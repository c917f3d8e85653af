add_subdirectory(flags)
add_subdirectory(cli)
