cinque_add_library(cinque_gui_widgets
  card.cpp
  clipboard.cpp
  controls.cpp
  dialog_watch.cpp
  dialogs.cpp
  file_choosers.cpp
  icon.cpp
  label.cpp
  language.cpp
  menu_button.cpp
  notice_bar.cpp
  palette.cpp
  symbols.cpp
  thread_executor.cpp
  words.cpp
  wrapped_text.cpp
  PUBLIC cinque_system cinque_wx ${CMAKE_DL_LIBS})

find_program(CINQUE_MSGFMT msgfmt REQUIRED
  DOC "gettext's compiler of translations" PATH_SUFFIXES tools/gettext/bin)
set(italian "${PROJECT_SOURCE_DIR}/resources/translations/it.po")
add_custom_command(OUTPUT it.mo
  COMMAND "${CINQUE_MSGFMT}" --output-file=it.mo "${italian}"
  DEPENDS "${italian}"
  VERBATIM)
cinque_embed(cinque_gui_widgets italian_catalogue "${CMAKE_CURRENT_BINARY_DIR}/it.mo")

cinque_embed(cinque_gui_widgets icon_png "${PROJECT_SOURCE_DIR}/resources/icons/cinque-128.png")
