# What a Linux desktop and its shells look for.

# Both follow SOURCE_DATE_EPOCH.
string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(share "${CMAKE_INSTALL_DATADIR}")

if(CINQUE_WINDOW)
  configure_file(metainfo.xml.in ${CINQUE_APP_ID}.metainfo.xml @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${CINQUE_APP_ID}.metainfo.xml"
    DESTINATION "${share}/metainfo")
  install(FILES cinque.desktop DESTINATION "${share}/applications")
  install(FILES mime.xml DESTINATION "${share}/mime/packages" RENAME cinque.xml)
  install(FILES "${icons}/cinque.svg" DESTINATION "${share}/icons/hicolor/scalable/apps")
  foreach(size 48 128)
    install(FILES "${icons}/cinque-${size}.png"
      DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME cinque.png)
  endforeach()
endif()

foreach(program IN LISTS programs)
  install(FILES completion.bash
    DESTINATION "${share}/bash-completion/completions" RENAME ${program})
endforeach()
install(FILES completion.zsh DESTINATION "${share}/zsh/vendor-completions" RENAME _cinque)

configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz
  COMMAND gzip -9 --no-name --keep --force changelog
  DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/changelog")
add_custom_target(cinque_changelog ALL DEPENDS changelog.gz)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" TYPE DOC)

# A man page is written by running its program.
if(NOT CMAKE_CROSSCOMPILING)
  foreach(program IN LISTS programs)
    add_custom_command(OUTPUT ${program}.1.gz
      COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" -DOUTPUT=${program}.1
              -DVERSION=${PROJECT_VERSION} -DDAY=${release_day}
              -P "${CMAKE_CURRENT_SOURCE_DIR}/Manual.cmake"
      COMMAND gzip -9 --no-name --force ${program}.1
      DEPENDS ${program} Manual.cmake manual-end.roff
      VERBATIM)
    add_custom_target(${program}-manual ALL DEPENDS ${program}.1.gz)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz"
      DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  endforeach()
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC RENAME copyright)
