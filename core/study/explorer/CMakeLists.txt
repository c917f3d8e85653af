cinque_add_library(cinque_explorer
  exploration_words.cpp
  explorer.cpp
  game_collection.cpp
  game_listing.cpp
  position_index.cpp
  position_key.cpp
  position_walk.cpp
  reopen_game.cpp
  search_places.cpp
  PUBLIC cinque_records cinque_storage)
