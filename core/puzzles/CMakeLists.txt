cinque_add_library(cinque_puzzles
  ladder.cpp
  progress.cpp
  progress_file.cpp
  puzzle.cpp
  puzzle_book.cpp
  puzzle_finder.cpp
  puzzle_list.cpp
  puzzle_maker.cpp
  puzzle_trainer.cpp
  puzzle_words.cpp
  rating.cpp
  selection.cpp
  self_play.cpp
  themes.cpp
  PUBLIC cinque_coach cinque_game cinque_judge cinque_players
  PRIVATE cinque_storage)
cinque_embed(cinque_puzzles puzzles "${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.txt")
