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

  if(NOT CMAKE_LIBRARY_OUTPUT_DIRECTORY)
    # The same path with every generator: Visual Studio and Xcode would add Release/.
    set_target_properties(${name} PROPERTIES
      LIBRARY_OUTPUT_DIRECTORY "$<1:${CMAKE_CURRENT_BINARY_DIR}>")
  endif()

  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if("CXX" IN_LIST languages)
    target_compile_features(${name} PRIVATE cxx_std_20)
  endif()

  if(MINGW)
    # Players' computers do not have MinGW's run-time libraries.
    target_link_options(${name} PRIVATE -static)
  elseif(UNIX AND NOT APPLE)
    # Hidden visibility still exports the standard library's templates.
    # With -Xlinker, a comma in the path does not split it as it would with -Wl.
    target_link_options(${name} PRIVATE
      "SHELL:-Xlinker \"--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map\"")
  endif()
endfunction()
