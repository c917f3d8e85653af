# Where things are installed. The programs find the rest relative to themselves, so an installed
# copy can be moved.

if(APPLE AND CINQUE_WINDOW)
  set(CMAKE_INSTALL_BINDIR Cinque.app/Contents/MacOS)
  set(CINQUE_INSTALL_PLUGINDIR Cinque.app/Contents/PlugIns)
  set(CMAKE_INSTALL_INCLUDEDIR Cinque.app/Contents/Resources/include)
  set(CMAKE_INSTALL_DATAROOTDIR Cinque.app/Contents/Resources/share)
endif()

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/cinque")

if(WIN32)
  set(CINQUE_INSTALL_PLUGINDIR "${CMAKE_INSTALL_BINDIR}/plugins")
elseif(NOT CINQUE_INSTALL_PLUGINDIR)
  set(CINQUE_INSTALL_PLUGINDIR "${CMAKE_INSTALL_LIBDIR}/cinque/plugins")
endif()
