# The header-only libraries that the core and the programs share. The window and the tests find
# their own, so that nobody installs what they do not build.

if(CINQUE_HOST_HEADERS)
  file(GLOB host_packages /usr/lib/*-linux-*/cmake /usr/share/cmake)
  list(APPEND CMAKE_PREFIX_PATH ${host_packages})
endif()

find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(fmt 9 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 CONFIG REQUIRED)

# A cross compiler must see a library's FOLDER without the host's C library, which lies beside it.
function(cinque_use_host_headers library folder)
  if(CINQUE_HOST_HEADERS)
    set(links "${PROJECT_BINARY_DIR}/host-headers")
    file(MAKE_DIRECTORY "${links}")
    file(CREATE_LINK "${CINQUE_HOST_HEADERS}/${folder}" "${links}/${folder}" SYMBOLIC)
    set_target_properties(${library} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${links}")
  endif()
endfunction()

cinque_use_host_headers(Boost::headers boost)
cinque_use_host_headers(CLI11::CLI11 CLI)
cinque_use_host_headers(fmt::fmt-header-only fmt)
cinque_use_host_headers(nlohmann_json::nlohmann_json nlohmann)
