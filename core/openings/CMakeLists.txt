cinque_add_library(cinque_openings
  book.cpp
  canonical_opening.cpp
  PUBLIC cinque_game cinque_system
  PRIVATE cinque_records)

cinque_embed(cinque_openings default_openings
  "${PROJECT_SOURCE_DIR}/resources/openings/default.txt")
cinque_embed(cinque_openings first_openings
  "${PROJECT_SOURCE_DIR}/resources/openings/first.txt")
