cinque_add_tests(tasks_tests
  tasks_test.cpp
  LINK cinque_storage)
