cinque_add_library(cinque_gui_widgets
  controls.cpp
  notice_bar.cpp
  thread_executor.cpp
  words.cpp
  wrapped_text.cpp
  PUBLIC cinque_system cinque_wx
  PRIVATE ${CMAKE_DL_LIBS})
