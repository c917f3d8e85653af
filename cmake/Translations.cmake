# cinque_embed_translations(TARGET FOLDER)
# Compiles each CODE.po of FOLDER into TARGET. `cinque::embedded::translations()` maps each code,
# such as "it" or "pt_BR", to the bytes of its catalogue.
function(cinque_embed_translations target folder)
  find_program(CINQUE_MSGFMT msgfmt REQUIRED
    DOC "gettext's compiler of translations" PATH_SUFFIXES tools/gettext/bin)
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.po")
  foreach(file IN LISTS files)
    cmake_path(GET file STEM code)
    string(MAKE_C_IDENTIFIER "translation_${code}" function)
    add_custom_command(OUTPUT ${code}.mo
      COMMAND "${CINQUE_MSGFMT}" --output-file=${code}.mo "${file}"
      DEPENDS "${file}"
      VERBATIM)
    cinque_embed(${target} ${function} "${CMAKE_CURRENT_BINARY_DIR}/${code}.mo")
    string(APPEND declarations "std::string_view ${function}();\n")
    string(APPEND entries "{\"${code}\", ${function}()}, ")
  endforeach()

  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/translations.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <map>
#include <string>
#include <string_view>
namespace cinque::embedded {
@declarations@
std::map<std::string, std::string_view> translations() { return {@entries@}; }
}
]])
  target_sources(${target} PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
