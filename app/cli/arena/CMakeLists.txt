target_sources(cinque-cli PRIVATE commands.cpp)
