target_sources(cinque-cli PRIVATE
  bench_command.cpp
  check_command.cpp
  commands.cpp
  move_command.cpp
  new_plugin_command.cpp
  players_command.cpp)
target_link_libraries(cinque-cli PRIVATE
  cinque_arena cinque_judge cinque_player_flags cinque_plugin_project nlohmann_json::nlohmann_json)

# A library, because files are embedded in the folder that defines their target.
cinque_add_library(cinque_plugin_project
  plugin_project.cpp
  PUBLIC cinque_players)
set(examples "${PROJECT_SOURCE_DIR}/sdk/examples")
cinque_embed(cinque_plugin_project starter_project "${examples}/starter/CMakeLists.txt")
cinque_embed(cinque_plugin_project starter_source "${examples}/starter/player.cpp")
cinque_embed(cinque_plugin_project greedy_project "${examples}/greedy/CMakeLists.txt")
cinque_embed(cinque_plugin_project greedy_source "${examples}/greedy/player.c")
cinque_embed(cinque_plugin_project mcts_project "${examples}/mcts/CMakeLists.txt")
cinque_embed(cinque_plugin_project mcts_source "${examples}/mcts/player.cpp")
cinque_embed(cinque_plugin_project mcts_tree "${examples}/mcts/tree.hpp")
cinque_embed(cinque_plugin_project python_source "${examples}/python/player.py")
cinque_embed(cinque_plugin_project python_module "${PROJECT_SOURCE_DIR}/sdk/python/cinque.py")
