cinque_add_library(cinque_players
  ask.cpp
  catalogue.cpp
  log_buffer.cpp
  make_player.cpp
  move_line.cpp
  options.cpp
  player_choice.cpp
  player_file.cpp
  player_spec.cpp
  plugin_library.cpp
  plugin_player.cpp
  PUBLIC cinque_game cinque_process
  PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(cinque_players PRIVATE BOOST_DLL_USE_STD_FS)
