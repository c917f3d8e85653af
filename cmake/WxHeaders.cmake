# Sets up cinque_wx from the headers in wxWidgets' source, CINQUE_WX_HEADERS. With them the window
# can be compiled for Windows or macOS, though not linked.

if(APPLE)
  target_compile_definitions(cinque_wx INTERFACE __WXOSX_COCOA__ __WXMAC__)
  # The source's own settings turn on a web view, but none of its engines.
  set(setup [[
#include <wx/osx/config_xcode.h>
#include <wx/osx/setup.h>
#undef wxUSE_WEBVIEW
#define wxUSE_WEBVIEW 0
]])
else()
  target_compile_definitions(cinque_wx INTERFACE __WXMSW__)
  set(setup "#include <wx/msw/setup.h>\n")
endif()

set(setup_folder "${CMAKE_CURRENT_BINARY_DIR}/wx-setup")
file(CONFIGURE OUTPUT "${setup_folder}/wx/setup.h" CONTENT "${setup}")
target_include_directories(cinque_wx SYSTEM INTERFACE "${setup_folder}" "${CINQUE_WX_HEADERS}")
