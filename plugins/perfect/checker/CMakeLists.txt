cinque_add_library(cinque_proof_checker
  grid.cpp
  parts.cpp
  shipped.cpp
  walk.cpp
  PUBLIC cinque_perfect_strategy cinque_system Threads::Threads)

add_executable(cinque-check-proof main.cpp)
target_link_libraries(cinque-check-proof PRIVATE cinque_proof_checker cinque_flags)

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH perfect)
file(GLOB files RELATIVE "${perfect}" CONFIGURE_DEPENDS
  "${perfect}/strategy.[ch]pp" "${perfect}/strategy/*.[ch]pp" "${perfect}/strategy/*.book")
list(TRANSFORM files PREPEND "${perfect}/" OUTPUT_VARIABLE paths)
set(fingerprint "${CMAKE_CURRENT_BINARY_DIR}/fingerprint")
set(script "${CMAKE_CURRENT_SOURCE_DIR}/Fingerprint.cmake")
add_custom_command(OUTPUT "${fingerprint}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" "-DOUTPUT=${fingerprint}" -P "${script}"
  DEPENDS ${paths} "${script}"
  WORKING_DIRECTORY "${perfect}"
  VERBATIM)
cinque_embed(cinque_proof_checker proof_fingerprint "${fingerprint}")
