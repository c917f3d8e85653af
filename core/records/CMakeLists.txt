add_subdirectory(../system/charset charset)

cinque_add_library(cinque_records
  autosave.cpp
  encoding.cpp
  formats.cpp
  header.cpp
  history.cpp
  line.cpp
  losses.cpp
  main_line.cpp
  move_list.cpp
  move_text.cpp
  png.cpp
  psq.cpp
  record.cpp
  sav.cpp
  sgf/builder.cpp
  sgf/reader.cpp
  sgf/tokens.cpp
  sgf/values.cpp
  sgf/writer.cpp
  stored_game.cpp
  text_lines.cpp
  PUBLIC cinque_game cinque_system
  PRIVATE cinque_charset Boost::headers fmt::fmt-header-only)
