cinque_add_library(cinque_study
  edits.cpp
  position_editor.cpp
  tree_layout.cpp
  PUBLIC cinque_records
  PRIVATE cinque_review)
