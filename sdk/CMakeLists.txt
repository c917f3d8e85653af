add_library(cinque_sdk INTERFACE)
add_library(Cinque::sdk ALIAS cinque_sdk)
target_include_directories(cinque_sdk INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

include(cmake/CinquePlugin.cmake)
