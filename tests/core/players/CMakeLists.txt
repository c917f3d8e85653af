cinque_add_tests(players_tests
  ask_opening_test.cpp
  ask_test.cpp
  brain_test.cpp
  catalogue_test.cpp
  check_test.cpp
  containment_test.cpp
  descriptor_test.cpp
  engine_test.cpp
  examples_test.cpp
  ladder_test.cpp
  process_test.cpp
  protocol_test.cpp
  rebuild_test.cpp
  LINK cinque_players cinque_fixtures
  NEEDS cinque-builtin cinque-master cinque-perfect)
