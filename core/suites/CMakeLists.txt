cinque_add_library(cinque_suites
  blunders.cpp
  marking.cpp
  suite.cpp
  PUBLIC cinque_arena cinque_judge
  PRIVATE cinque_puzzles cinque_review)
