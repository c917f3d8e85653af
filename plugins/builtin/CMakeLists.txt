cinque_ship_plugin(cinque-builtin
  hard.cpp
  plugin.cpp
  scores.cpp)
target_compile_definitions(cinque-builtin PRIVATE CINQUE_BUILTIN_VERSION="${PROJECT_VERSION}")
