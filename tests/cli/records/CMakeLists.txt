cinque_add_tests(convert_tests
  convert_test.cpp
  NEEDS cinque-cli)
