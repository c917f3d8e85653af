# The resources that Windows reads from each program.

set(manifest "${CMAKE_CURRENT_BINARY_DIR}/program.manifest")
configure_file(program.manifest.in "${manifest}" @ONLY)

# Task Manager and "Open with" show these as the programs' names.
set(description_of_cinque "Cinque")
set(description_of_cinque-cli "Cinque on the command line")
set(description_of_pbrain-cinque "Cinque engine")

foreach(program IN LISTS programs)
  set(description "${description_of_${program}}")
  configure_file(program.rc.in ${program}.rc @ONLY)
  # A target of its own keeps the C++ flags from the resource compiler.
  add_library(${program}-resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
  set_target_properties(${program}-resources PROPERTIES LINKER_LANGUAGE CXX COMPILE_OPTIONS "")
  target_sources(${program} PRIVATE "$<TARGET_OBJECTS:${program}-resources>")
  if(MSVC)
    target_link_options(${program} PRIVATE /MANIFEST:NO)
  endif()
endforeach()

if(CINQUE_WINDOW)
  target_compile_definitions(cinque-resources PRIVATE WITH_WX_RESOURCES)
  target_include_directories(cinque-resources PRIVATE
    "$<TARGET_PROPERTY:cinque_wx,INTERFACE_INCLUDE_DIRECTORIES>")
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION . RENAME LICENSE.txt)
