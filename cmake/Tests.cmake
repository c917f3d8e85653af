# The kinds of test target.

find_package(GTest CONFIG REQUIRED)
if(NOT CMAKE_CROSSCOMPILING)
  find_package(rapidcheck CONFIG REQUIRED)
endif()
include(GoogleTest)

# Test programs sit beside the real ones, so that they find the same plugins.
function(cinque_test_program name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
endfunction()

# cinque_add_tests(NAME source... [PROPERTY_TESTS source...] [LINK library...] [NEEDS target...]
#                  [TEST_PROPERTIES name value...])
# PROPERTY_TESTS use RapidCheck, and are left out of a cross build, which has none. NEEDS are the
# programs and plugins that the tests run.
function(cinque_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PROPERTY_TESTS;LINK;NEEDS;TEST_PROPERTIES")
  cinque_test_program(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE cinque_test_main ${arg_LINK})
  if(arg_PROPERTY_TESTS AND NOT CMAKE_CROSSCOMPILING)
    target_sources(${name} PRIVATE ${arg_PROPERTY_TESTS})
    target_link_libraries(${name} PRIVATE rapidcheck)
  endif()
  if(arg_NEEDS)
    add_dependencies(${name} ${arg_NEEDS})
  endif()
  # Optimising a test costs more time than it saves.
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  if(CMAKE_CROSSCOMPILING)
    # An emulator is too slow to start once for each test.
    add_test(NAME ${name} COMMAND ${name})
  else()
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name} ${arg_TEST_PROPERTIES})
  endif()
endfunction()

# cinque_add_benchmark(NAME source... [LINK library...] [NEEDS target...])
function(cinque_add_benchmark name)
  if(NOT CINQUE_BENCHMARKS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;NEEDS")
  find_package(benchmark CONFIG REQUIRED)
  cinque_test_program(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE benchmark::benchmark_main ${arg_LINK})
  if(arg_NEEDS)
    add_dependencies(${name} ${arg_NEEDS})
  endif()
endfunction()

# cinque_add_fuzzer(NAME source... [LINK library...])
function(cinque_add_fuzzer name)
  if(NOT CINQUE_FUZZERS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK")
  cinque_test_program(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endfunction()
