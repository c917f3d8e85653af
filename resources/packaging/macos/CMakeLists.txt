# What makes the installed folder Cinque.app a bundle. The built programs stay plain files, side by
# side with their plugins as on the other systems.

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)

if(CINQUE_WINDOW)
  configure_file(Info.plist.in Info.plist @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION Cinque.app/Contents)
  install(FILES "${icons}/cinque.icns" DESTINATION Cinque.app/Contents/Resources)

  # fixup_bundle gives the libraries longer names.
  foreach(program IN LISTS programs)
    target_link_options(${program} PRIVATE -headerpad_max_install_names)
  endforeach()
  get_directory_property(wxWidgets_LIBRARY_DIRS
    DIRECTORY "${PROJECT_SOURCE_DIR}/app/gui" DEFINITION wxWidgets_LIBRARY_DIRS)
  configure_file(seal.cmake.in seal.cmake @ONLY)
  install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/seal.cmake")
endif()
