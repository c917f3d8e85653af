add_library(cinque_sdk INTERFACE)
add_library(Cinque::sdk ALIAS cinque_sdk)
target_include_directories(cinque_sdk INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

include(cmake/CinquePlugin.cmake)

# The package that find_package(Cinque) finds: one beside the built programs, and one to install.
include(CMakePackageConfigHelpers)
function(cinque_write_package folder headers)
  configure_file(cmake/CinqueConfig.cmake.in "${folder}/CinqueConfig.cmake" @ONLY)
  configure_file(cmake/CinquePlugin.cmake "${folder}" COPYONLY)
  configure_file(cmake/plugin.map "${folder}" COPYONLY)
  write_basic_package_version_file("${folder}/CinqueConfigVersion.cmake"
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
endfunction()

cinque_write_package("${CINQUE_BIN_DIR}/cmake" "${CMAKE_CURRENT_SOURCE_DIR}/include")

set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/Cinque")
file(RELATIVE_PATH headers_from_package
  "${CMAKE_INSTALL_FULL_DATADIR}/cmake/Cinque" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
cinque_write_package("${CMAKE_CURRENT_BINARY_DIR}/package" "${headers_from_package}")
install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/package/" DESTINATION "${package_folder}")
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY examples DESTINATION "${CMAKE_INSTALL_DATADIR}/cinque" PATTERN __pycache__ EXCLUDE)

# The programs look for the Python module under the same path, whether built or installed.
configure_file(python/cinque.py "${CINQUE_BIN_DIR}/share/cinque/python/cinque.py" COPYONLY)
install(FILES python/cinque.py DESTINATION "${CMAKE_INSTALL_DATADIR}/cinque/python")
