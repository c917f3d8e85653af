add_subdirectory(../system/charset charset)

cinque_add_library(cinque_records
  encoding.cpp
  header.cpp
  line.cpp
  main_line.cpp
  record.cpp
  sgf/builder.cpp
  sgf/reader.cpp
  sgf/tokens.cpp
  sgf/values.cpp
  sgf/writer.cpp
  PUBLIC cinque_game cinque_system
  PRIVATE cinque_charset)
