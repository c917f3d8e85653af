target_sources(session_tests PRIVATE
  edits_test.cpp
  random_edits_test.cpp
  study_session_test.cpp
  tree_layout_test.cpp)
