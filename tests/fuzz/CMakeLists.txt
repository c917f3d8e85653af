# One libFuzzer target for each reader of outside text.
add_subdirectory(players)
add_subdirectory(records)
