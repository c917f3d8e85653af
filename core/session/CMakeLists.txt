cinque_add_library(cinque_session
  autosave.cpp
  current_game.cpp
  history.cpp
  own_file.cpp
  player_lookup.cpp
  proven_game.cpp
  result_words.cpp
  scores.cpp
  seating.cpp
  session.cpp
  session_files.cpp
  session_results.cpp
  settings.cpp
  stored_game.cpp
  study_words.cpp
  PUBLIC cinque_play cinque_storage
  PRIVATE cinque_openings fmt::fmt-header-only)
