include(../cmake/Tests.cmake)

add_subdirectory(support)
add_subdirectory(fixtures)
add_subdirectory(sdk)
add_subdirectory(plugins)
add_subdirectory(core)
add_subdirectory(cli)
add_subdirectory(released)
add_subdirectory(bench)
add_subdirectory(fuzz)

# The tests drive the window through X11.
if(CINQUE_WINDOW AND UNIX AND NOT APPLE)
  add_subdirectory(gui)
endif()
