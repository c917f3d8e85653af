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
  plugin_player.cpp
  process_player.cpp
  saved_players.cpp
  user_players.cpp
  wording.cpp
  check/check.cpp
  check/examiner.cpp
  check/legality_checks.cpp
  check/positions.cpp
  check/promise_checks.cpp
  check/twin_player.cpp
  loading/binary_format.cpp
  loading/descriptor.cpp
  loading/engine_choice.cpp
  loading/inspection.cpp
  loading/load_error.cpp
  loading/plugin_choices.cpp
  loading/plugin_library.cpp
  protocol/brain.cpp
  protocol/brain_settings.cpp
  protocol/briefing.cpp
  protocol/connection.cpp
  protocol/engine_line.cpp
  protocol/line_reader.cpp
  protocol/vocabulary.cpp
  PUBLIC cinque_game cinque_process
  PRIVATE cinque_storage Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(cinque_players PRIVATE BOOST_DLL_USE_STD_FS)
