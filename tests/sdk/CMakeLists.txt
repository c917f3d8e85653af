# Optimised, unlike the tests, since it tries every move.
cinque_add_library(cinque_brute_force
  brute_force.cpp
  PUBLIC Cinque::sdk)
if(NOT MSVC)
  target_compile_options(cinque_brute_force PRIVATE -O2)
endif()

cinque_add_tests(sdk_tests
  board_test.cpp
  plugin_header.c
  plugin_test.cpp
  solver_test.cpp
  threats_test.cpp
  PROPERTY_TESTS properties_test.cpp
  LINK cinque_brute_force
  SKIP_TSAN)

find_package(Python3 3.9 COMPONENTS Interpreter QUIET)
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME PythonModule
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/python/test_cinque.py")
  set_tests_properties(PythonModule PROPERTIES
    ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/sdk/python")
else()
  message(STATUS "The tests of the Python module are skipped: there is no Python for them")
endif()
# It has a source in C, for which nothing is precompiled.
set_target_properties(sdk_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
