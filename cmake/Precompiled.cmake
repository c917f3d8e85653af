# Precompiled library headers, which take a fifth off a build. Only GCC uses them: where a target's
# flags do not fit, it reads the headers as usual. So the builds with Clang still find a missing
# #include.

set(CINQUE_STANDARD_HEADERS
  algorithm array chrono cmath filesystem functional map memory mutex optional set span string
  thread variant vector)

# cinque_add_precompiled(NAME [header...])
# A target that precompiles the standard headers and these. Give it the flags of its users.
function(cinque_add_precompiled name)
  set(source "${PROJECT_BINARY_DIR}/precompiled.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL "${source}")
  set(headers ${CINQUE_STANDARD_HEADERS} ${ARGN})
  list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
  target_precompile_headers(${name} PRIVATE ${headers})
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(CMAKE_PCH_WARN_INVALID OFF)
else()
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# What cinque_add_library uses. A folder may name another.
set(CINQUE_PRECOMPILED cinque_precompiled)
cinque_add_precompiled(${CINQUE_PRECOMPILED})
