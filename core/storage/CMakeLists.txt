cinque_add_library(cinque_storage
  json_file.cpp
  save_queue.cpp
  PUBLIC cinque_system cinque_tasks nlohmann_json::nlohmann_json)
