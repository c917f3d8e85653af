# The installed files that are not code, and the packages that CPack makes.

# Some formats insist on an address. The project has none, and .invalid is reserved for saying so.
set(CINQUE_VENDOR "The Cinque maintainers")
set(CINQUE_CONTACT "${CINQUE_VENDOR} <maintainers@cinque.invalid>")
set(CINQUE_HOMEPAGE "https://cinque.invalid/")
set(CINQUE_APP_ID "invalid.cinque.cinque")
file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" CINQUE_COPYRIGHT REGEX "^Copyright" LIMIT_COUNT 1)

set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(programs cinque-cli pbrain-cinque)
if(CINQUE_WINDOW)
  list(APPEND programs cinque)
endif()

install(FILES "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)
install(PROGRAMS "${PROJECT_SOURCE_DIR}/resources/slurm/match-array.sh"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/cinque/slurm")

# Code that is compiled in brings its licence, from where vcpkg, Homebrew or Debian keep it.
function(cinque_install_licence library debian_package)
  find_file(licence NAMES copyright LICENSE LICENSE.MIT NO_CACHE NO_DEFAULT_PATH
    NO_CMAKE_FIND_ROOT_PATH
    PATHS "${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${library}"
          "/opt/homebrew/opt/${library}" "/usr/local/opt/${library}"
          "/usr/share/doc/${debian_package}")
  if(licence)
    install(FILES "${licence}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME ${library}.txt)
  else()
    message(STATUS "The licence of ${library} was not found, and will not be in the packages")
  endif()
endfunction()

cinque_install_licence(cli11 libcli11-dev)
cinque_install_licence(fmt libfmt-dev)
cinque_install_licence(nlohmann-json nlohmann-json3-dev)
cinque_install_licence(xsimd libxsimd-dev)
if(VCPKG_TARGET_TRIPLET)
  # wxWidgets is static there, with the libraries that it uses.
  foreach(library wxwidgets expat libjpeg-turbo libpng libwebp nanosvg pcre2 tiff zlib)
    cinque_install_licence(${library} ${library})
  endforeach()
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR "${CINQUE_VENDOR}")
set(CPACK_PACKAGE_CONTACT "${CINQUE_CONTACT}")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${packaging}/description.txt")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

if(WIN32)
  add_subdirectory("${packaging}/windows")
  set(system windows)
  set(CPACK_GENERATOR ZIP)
  if(CINQUE_WINDOW)
    list(APPEND CPACK_GENERATOR NSIS)
  endif()
  set(CPACK_PACKAGE_INSTALL_DIRECTORY Cinque)
  set(CPACK_PACKAGE_EXECUTABLES cinque Cinque)
  set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
  set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
  set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
  set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
  set(CPACK_NSIS_MUI_ICON "${icons}/cinque.ico")
  set(CPACK_NSIS_MUI_UNIICON "${icons}/cinque.ico")
  set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\cinque.exe")
  set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro AddFileTypes")
  set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!insertmacro RemoveFileTypes")
  cmake_path(CONVERT "${packaging}/windows/file-types.nsh" TO_NATIVE_PATH_LIST file_types)
  set(CPACK_NSIS_DEFINES "!include \"${file_types}\"")
  if(CMAKE_CROSSCOMPILING)
    # A 64-bit Wine cannot run the usual 32-bit installer.
    string(APPEND CPACK_NSIS_DEFINES "\nTarget amd64-unicode")
  endif()
elseif(APPLE)
  add_subdirectory("${packaging}/macos")
  set(system macos)
  set(CPACK_GENERATOR DragNDrop)
  set(CPACK_DMG_VOLUME_NAME Cinque)
else()
  add_subdirectory("${packaging}/linux")
  string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
  set(CPACK_GENERATOR TGZ)
  if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # The texts of wxWidgets' own dialogs, and sound.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "wx3.2-i18n, libcanberra0, libcanberra-pulse")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, python3")
  # Debian keeps its "games" section for programs in /usr/games.
  set(CPACK_DEBIAN_PACKAGE_SECTION misc)
endif()

string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
set(CPACK_PACKAGE_FILE_NAME "cinque-${PROJECT_VERSION}-${system}-${processor}")
include(CPack)
