cinque_add_library(cinque_process
  command.cpp
  command_line.cpp
  ${system}/child_process.cpp
  ${system}/private_streams.cpp
  ${system}/spawn.cpp
  PUBLIC cinque_system)
