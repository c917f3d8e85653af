cinque_add_library(cinque_system
  append_file.cpp
  file_lock.cpp
  files.cpp
  folders.cpp
  interrupt.cpp
  sleep_watch.cpp
  ${system}/environment.cpp
  ${system}/files.cpp
  ${system}/terminal.cpp
  PUBLIC cinque_text Threads::Threads)

file(RELATIVE_PATH plugins_from_programs
  "/prefix/${CMAKE_INSTALL_BINDIR}" "/prefix/${CINQUE_INSTALL_PLUGINDIR}")
target_compile_definitions(cinque_system PRIVATE
  CINQUE_PLUGINS_FROM_PROGRAMS="${plugins_from_programs}")
