find_package(xsimd CONFIG REQUIRED)
cinque_use_host_headers(xsimd xsimd)
# Debian's package links xtl, which is optional and has nothing to link.
set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")

# The engine, which the plugin, the trainer and the tests share. It needs only the SDK.
cinque_add_library(cinque_master
  board/moves.cpp
  board/pattern_board.cpp
  board/shapes.cpp
  engine.cpp
  network/evaluator.cpp
  network/kernels.cpp
  network/kernels_scalar.cpp
  network/line_index.cpp
  network/segment_index.cpp
  network/segments.cpp
  network/weights.cpp
  search/budget.cpp
  search/deepening.cpp
  search/forced_wins.cpp
  search/hardest_defence.cpp
  search/hash_table.cpp
  search/move_history.cpp
  search/move_picker.cpp
  search/reported_line.cpp
  search/searcher.cpp
  search/urgency.cpp
  swap2.cpp
  PUBLIC Cinque::sdk Threads::Threads
  PRIVATE xsimd)
cinque_embed(cinque_master master_weights network/master.weights)
set_target_properties(cinque_master PROPERTIES
  DISABLE_PRECOMPILE_HEADERS ON
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  target_sources(cinque_master PRIVATE
    network/kernels_baseline.cpp network/kernels_avx2.cpp network/kernels_avx512.cpp)
  target_compile_definitions(cinque_master PRIVATE CINQUE_MASTER_X86)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  target_sources(cinque_master PRIVATE network/kernels_baseline.cpp)
  target_compile_definitions(cinque_master PRIVATE CINQUE_MASTER_ARM)
endif()

set_source_files_properties(
  network/kernels_avx2.cpp network/kernels_avx512.cpp network/kernels_scalar.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MSVC)
  set_source_files_properties(network/kernels_avx2.cpp PROPERTIES COMPILE_OPTIONS /arch:AVX2)
  set_source_files_properties(network/kernels_avx512.cpp PROPERTIES COMPILE_OPTIONS /arch:AVX512)
else()
  # Fused multiply-adds round differently, and would give Arm other moves than x86.
  target_compile_options(cinque_master PRIVATE -O3 -ffp-contract=off)
  # GCC misaligns AVX registers on Windows' stack.
  set(unaligned_moves "$<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>")
  set_source_files_properties(network/kernels_avx2.cpp PROPERTIES
    COMPILE_OPTIONS "-mavx2;${unaligned_moves}")
  set_source_files_properties(network/kernels_avx512.cpp PROPERTIES
    COMPILE_OPTIONS "-mavx512bw;-mavx512cd;-mavx512dq;${unaligned_moves}")
  set_source_files_properties(network/kernels_scalar.cpp PROPERTIES
    COMPILE_OPTIONS "-fno-tree-vectorize;-fno-tree-slp-vectorize")
endif()

cinque_ship_plugin(cinque-master plugin.cpp)
target_link_libraries(cinque-master PRIVATE cinque_master)
target_compile_definitions(cinque-master PRIVATE CINQUE_MASTER_VERSION="${PROJECT_VERSION}")

if(CINQUE_TRAINER OR CINQUE_TESTS)
  add_subdirectory(train)
endif()
