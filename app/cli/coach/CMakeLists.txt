target_sources(cinque-cli PRIVATE
  commands.cpp
  make_puzzles_command.cpp
  reports.cpp
  review_command.cpp
  solve_command.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_puzzles cinque_review nlohmann_json::nlohmann_json)
