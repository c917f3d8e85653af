# The strategy. It needs only the SDK, and nothing of Master's.
cinque_add_library(cinque_perfect_strategy
  strategy.cpp
  strategy/book.cpp
  strategy/choice.cpp
  strategy/solver.cpp
  strategy/stones.cpp
  strategy/threat_board.cpp
  PUBLIC Cinque::sdk)
cinque_embed(cinque_perfect_strategy proof_book strategy/black.book)
set_target_properties(cinque_perfect_strategy PROPERTIES
  DISABLE_PRECOMPILE_HEADERS ON
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
  target_compile_options(cinque_perfect_strategy PRIVATE -O3)
endif()

cinque_ship_plugin(cinque-perfect plugin.cpp)
target_link_libraries(cinque-perfect PRIVATE cinque_perfect_strategy cinque_master)
target_compile_definitions(cinque-perfect PRIVATE CINQUE_PERFECT_VERSION="${PROJECT_VERSION}")

if(CINQUE_TRAINER OR CINQUE_TESTS)
  add_subdirectory(checker)
  add_subdirectory(generator)
endif()
