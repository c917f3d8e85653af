cinque_add_tests(analysis_tests
  analyst_test.cpp
  threads_test.cpp
  LINK cinque_analysis
  NEEDS cinque-builtin cinque-master)
