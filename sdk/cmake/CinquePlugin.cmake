# cinque_add_plugin(NAME source...)
# Builds NAME.so, NAME.dylib or NAME.dll: a plugin that exports its one structure and nothing else.
function(cinque_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE Cinque::sdk)
  set_target_properties(${name} PROPERTIES
    PREFIX ""
    # CMake would call a module ".so" on macOS.
    SUFFIX "${CMAKE_SHARED_LIBRARY_SUFFIX}"
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)

  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if("CXX" IN_LIST languages)
    target_compile_features(${name} PRIVATE cxx_std_20)
  endif()

  if(MINGW)
    # Players' computers do not have MinGW's run-time libraries.
    target_link_options(${name} PRIVATE -static)
  elseif(UNIX AND NOT APPLE)
    # Hidden visibility still exports the standard library's templates.
    target_link_options(${name} PRIVATE
      "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
  endif()
endfunction()
