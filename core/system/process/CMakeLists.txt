if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()

cinque_add_library(cinque_process
  command.cpp
  command_line.cpp
  run_to_end.cpp
  ${system}/child_process.cpp
  ${system}/private_streams.cpp
  ${system}/spawn.cpp
  PUBLIC cinque_system)
