cinque_add_tests(openings_tests
  book_test.cpp
  LINK cinque_openings
  SKIP_TSAN)
