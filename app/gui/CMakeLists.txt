add_library(cinque_wx INTERFACE)
if(CINQUE_WX_HEADERS)
  include("${PROJECT_SOURCE_DIR}/cmake/WxHeaders.cmake")
elseif(VCPKG_TARGET_TRIPLET)
  # Its package knows the many libraries that a static wxWidgets needs.
  find_package(wxWidgets CONFIG REQUIRED)
  target_link_libraries(cinque_wx INTERFACE wx::core wx::base)
else()
  find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
  target_include_directories(cinque_wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
  target_compile_definitions(cinque_wx INTERFACE ${wxWidgets_DEFINITIONS})
  target_compile_options(cinque_wx INTERFACE ${wxWidgets_CXX_FLAGS})
  target_link_libraries(cinque_wx INTERFACE ${wxWidgets_LIBRARIES})
endif()

add_subdirectory(widgets)
add_subdirectory(board)
add_subdirectory(players)
add_subdirectory(match)
add_subdirectory(shell)
add_subdirectory(play)
add_subdirectory(records)
add_subdirectory(picture)
add_subdirectory(coach)
add_subdirectory(analysis)
add_subdirectory(help)

cinque_add_library(cinque_gui
  main_window.cpp
  PUBLIC cinque_gui_analysis cinque_gui_coach cinque_gui_help cinque_gui_match cinque_gui_picture
         cinque_gui_play cinque_gui_records)

add_executable(cinque WIN32 main.cpp)
target_link_libraries(cinque PRIVATE cinque_gui cinque_player_flags)
if(MSVC)
  target_link_options(cinque PRIVATE /ENTRY:mainCRTStartup)
endif()
add_dependencies(cinque cinque-builtin cinque-master pbrain-cinque)
install(TARGETS cinque)
