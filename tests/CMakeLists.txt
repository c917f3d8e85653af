include(../cmake/Tests.cmake)

add_subdirectory(support)
add_subdirectory(sdk)
add_subdirectory(core)
add_subdirectory(bench)
add_subdirectory(fuzz)
