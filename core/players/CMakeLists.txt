cinque_add_library(cinque_players
  ask.cpp
  catalogue.cpp
  make_player.cpp
  options.cpp
  plugin_library.cpp
  plugin_player.cpp
  PUBLIC cinque_game cinque_system
  PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(cinque_players PRIVATE BOOST_DLL_USE_STD_FS)
