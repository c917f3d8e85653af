cinque_add_tests(analysis_tests
  analysis_keeper_test.cpp
  analyst_test.cpp
  defence_map_test.cpp
  threads_test.cpp
  LINK cinque_analysis
  NEEDS cinque-builtin cinque-master)
