cinque_add_tests(judge_tests
  judge_test.cpp
  mistake_test.cpp
  LINK cinque_judge
  NEEDS cinque-builtin cinque-master)
