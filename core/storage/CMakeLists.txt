cinque_add_library(cinque_storage
  json_file.cpp
  PUBLIC cinque_system nlohmann_json::nlohmann_json)
