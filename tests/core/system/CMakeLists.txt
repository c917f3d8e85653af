cinque_add_tests(system_tests
  append_file_test.cpp
  file_lock_test.cpp
  files_test.cpp
  folders_test.cpp
  LINK cinque_system)
if(UNIX)
  target_sources(system_tests PRIVATE posix_test.cpp)
endif()
