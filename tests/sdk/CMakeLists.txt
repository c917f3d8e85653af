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
  solver_test.cpp
  threats_test.cpp
  PROPERTY_TESTS properties_test.cpp
  LINK cinque_brute_force)
