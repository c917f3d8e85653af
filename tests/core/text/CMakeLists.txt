cinque_add_tests(text_tests
  message_test.cpp
  strings_test.cpp
  SKIP_TSAN)
