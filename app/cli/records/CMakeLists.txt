target_sources(cinque-cli PRIVATE convert_command.cpp)
target_link_libraries(cinque-cli PRIVATE cinque_records cinque_charset)
