cinque_add_library(cinque_system
  append_file.cpp
  environment.cpp
  file_lock.cpp
  files.cpp
  folders.cpp
  input.cpp
  interrupt.cpp
  output_path.cpp
  sleep_watch.cpp
  ${system}/files.cpp
  ${system}/terminal.cpp
  PUBLIC cinque_text Threads::Threads
  PRIVATE Boost::headers)

file(RELATIVE_PATH plugins_from_programs
  "/prefix/${CMAKE_INSTALL_BINDIR}" "/prefix/${CINQUE_INSTALL_PLUGINDIR}")
target_compile_definitions(cinque_system PRIVATE BOOST_DLL_USE_STD_FS
  CINQUE_PLUGINS_FROM_PROGRAMS="${plugins_from_programs}")
