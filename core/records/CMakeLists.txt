add_subdirectory(../system/charset charset)

cinque_add_library(cinque_records
  charsets.cpp
  checksum.cpp
  edit.cpp
  encoding.cpp
  formats.cpp
  game_file.cpp
  game_tree.cpp
  header.cpp
  line.cpp
  losses.cpp
  main_line.cpp
  markup.cpp
  move_line.cpp
  move_list.cpp
  move_text.cpp
  move_times.cpp
  playok.cpp
  movers.cpp
  png.cpp
  psq.cpp
  record.cpp
  renlib.cpp
  sav.cpp
  sgf/builder.cpp
  sgf/patterns.cpp
  sgf/reader.cpp
  sgf/tokens.cpp
  sgf/values.cpp
  sgf/writer.cpp
  swap2_record.cpp
  text_lines.cpp
  PUBLIC cinque_game cinque_system
  PRIVATE cinque_charset Boost::headers fmt::fmt-header-only)
