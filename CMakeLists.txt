cmake_minimum_required(VERSION 3.25)

# vcpkg installs its libraries during project().
if(CINQUE_TESTS)
  list(APPEND VCPKG_MANIFEST_FEATURES tests)
endif()

project(Cinque VERSION 1.1.0 DESCRIPTION "Five in a row" LANGUAGES C CXX)

option(CINQUE_WINDOW "Build the window, which needs wxWidgets" ON)
option(CINQUE_TESTS "Build the tests, which need GoogleTest" OFF)
option(CINQUE_PROPERTY_TESTS "Include the tests that need RapidCheck" ON)
option(CINQUE_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)
option(CINQUE_FUZZERS "Build the fuzzers, which need Clang" OFF)
option(CINQUE_TRAINER "Build the tools that make Master's weights and the proof" OFF)
option(CINQUE_STRICT "Treat warnings as errors" OFF)
set(CINQUE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")
set(CINQUE_GOOGLETEST_SOURCE "" CACHE PATH "GoogleTest's source, where no built one will do")
set(CINQUE_WX_HEADERS "" CACHE PATH "wxWidgets' headers, to compile the window but not link it")
set(CINQUE_BIN_DIR "${PROJECT_BINARY_DIR}/bin" CACHE PATH "Where the programs are built")

include(cmake/Layout.cmake)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Precompiled.cmake)
include(cmake/Targets.cmake)

add_subdirectory(sdk)
add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(app)
include(cmake/Packaging.cmake)

if(CINQUE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
