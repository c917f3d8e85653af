cinque_add_tests(players_cli_tests
  brain_program_test.cpp
  commands_test.cpp
  python_test.cpp
  LINK cinque_fixtures cinque_players nlohmann_json::nlohmann_json
  NEEDS cinque-cli cinque-builtin cinque-master)

# It runs this computer's compiler, which an emulated test cannot.
if(NOT CMAKE_CROSSCOMPILING)
  target_sources(players_cli_tests PRIVATE new_plugin_test.cpp)
  target_compile_definitions(players_cli_tests PRIVATE
    CINQUE_CMAKE="${CMAKE_COMMAND}"
    CINQUE_GENERATOR="${CMAKE_GENERATOR}"
    CINQUE_COMPILER="${CMAKE_CXX_COMPILER}"
    CINQUE_DATA_FOLDER="${CMAKE_INSTALL_DATADIR}"
    CINQUE_SDK_BUILD="${PROJECT_BINARY_DIR}/sdk")
endif()
