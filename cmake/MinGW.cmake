# A toolchain file: builds for 64-bit Windows on Linux, and runs what it built under Wine.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# Of Debian's two compilers, only the "posix" one has std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# GNU's archiver and linker take minutes over the many sections of unoptimised C++.
set(llvm /usr/lib/llvm-16/bin)
set(CMAKE_AR ${llvm}/llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${llvm}/llvm-ranlib CACHE FILEPATH "")
# Debian's MinGW has its linker built in, and ignores -fuse-ld.
set(specs "${CMAKE_BINARY_DIR}/lld.specs")
file(WRITE "${specs}" "*linker:\n${llvm}/ld.lld\n")
foreach(kind EXE MODULE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "\"-specs=${specs}\" -fno-use-linker-plugin -s")
endforeach()

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)

# The header-only libraries are the host's own: see Dependencies.cmake.
set(CINQUE_HOST_HEADERS /usr/include)
