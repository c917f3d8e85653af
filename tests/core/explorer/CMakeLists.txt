cinque_add_tests(explorer_tests
  explorer_test.cpp
  position_index_test.cpp
  LINK cinque_explorer)
