# A toolchain file: builds for macOS on Arm, on Linux. Zig brings Clang, libc++, the headers of
# macOS's C library and a linker. What it builds is never run or shipped.

set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)

set(CMAKE_C_COMPILER zig cc -target aarch64-macos)
set(CMAKE_CXX_COMPILER zig c++ -target aarch64-macos)
# Zig adds both unless it is told not to.
set(CMAKE_C_FLAGS_INIT "-g0 -fno-sanitize=undefined")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
# Its linker ignores -bundle, and would make a program of a plugin.
set(CMAKE_MODULE_LINKER_FLAGS_INIT -shared)

set(llvm /usr/lib/llvm-16/bin)
set(CMAKE_AR ${llvm}/llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${llvm}/llvm-ranlib CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL ${llvm}/llvm-install-name-tool CACHE FILEPATH "")

# Zig has the header of macOS's iconv, but not the list of its symbols that a linker needs.
set(iconv "${CMAKE_BINARY_DIR}/iconv")
file(CONFIGURE OUTPUT "${iconv}/libiconv.tbd" CONTENT [[
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: /usr/lib/libiconv.2.dylib
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open, _iconvctl ]
...
]])
set(Iconv_IS_BUILT_IN OFF CACHE BOOL "")
set(Iconv_INCLUDE_DIR "${iconv}" CACHE PATH "")
set(Iconv_LIBRARY "${iconv}/libiconv.tbd" CACHE FILEPATH "")

# The header-only libraries are the host's own: see Dependencies.cmake.
set(CINQUE_HOST_HEADERS /usr/include)
