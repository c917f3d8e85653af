# The kinds of target that the project is made of.

# The generator expression stops multi-config generators from adding a folder of their own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CINQUE_BIN_DIR}>")

# cinque_add_library(NAME source... [PUBLIC library...] [PRIVATE library...])
# A static library whose headers are included by their path from the project's root.
function(cinque_add_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_UNPARSED_ARGUMENTS})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  target_precompile_headers(${name} REUSE_FROM ${CINQUE_PRECOMPILED})
endfunction()

# cinque_ship_plugin(NAME source...)
# A plugin that comes with the game: built and installed where the programs look for it.
function(cinque_ship_plugin name)
  cinque_add_plugin(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY "$<1:${CINQUE_BIN_DIR}/plugins>")
  # The players search, and are too slow for the tests without the optimiser.
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O2)
  endif()
  install(TARGETS ${name} LIBRARY DESTINATION "${CINQUE_INSTALL_PLUGINDIR}")
endfunction()

# cinque_embed(TARGET FUNCTION FILE)
# Compiles FILE into TARGET as `std::string_view cinque::embedded::FUNCTION()`, so that no
# program depends on finding it. The code that uses the function declares it.
function(cinque_embed target function file)
  cmake_path(ABSOLUTE_PATH file)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" -DFUNCTION=${function} "-DINPUT=${file}" "-DOUTPUT=${source}"
            -P "${script}"
    DEPENDS "${file}" "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
