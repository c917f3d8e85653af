cinque_add_tests(judge_tests
  judge_test.cpp
  mistake_test.cpp
  threat_solver_test.cpp
  LINK cinque_judge cinque_brute_force
  NEEDS cinque-builtin cinque-master)
