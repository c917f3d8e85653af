cinque_add_library(cinque_gui_widgets
  card.cpp
  clipboard.cpp
  controls.cpp
  dialog_watch.cpp
  dialogs.cpp
  file_choosers.cpp
  icon.cpp
  keyboard_layout.cpp
  label.cpp
  language.cpp
  menu_bar.cpp
  menu_button.cpp
  notice_bar.cpp
  palette.cpp
  symbols.cpp
  thread_executor.cpp
  words.cpp
  wrapped_text.cpp
  PUBLIC cinque_system cinque_wx ${CMAKE_DL_LIBS})

include("${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")
cinque_embed_translations(cinque_gui_widgets "${PROJECT_SOURCE_DIR}/resources/translations")

cinque_embed(cinque_gui_widgets icon_png "${PROJECT_SOURCE_DIR}/resources/icons/cinque-128.png")
