cinque_add_tests(players_tests
  ask_test.cpp
  LINK cinque_players)
