cinque_test_program(bare_frame bare_frame.cpp)
target_link_libraries(bare_frame PRIVATE cinque_wx)

cinque_add_benchmark(window_start_bench start_bench.cpp
  LINK cinque_test_display cinque_test_support
  NEEDS bare_frame cinque)
cinque_add_benchmark(window_repaint_bench repaint_bench.cpp
  LINK cinque_gui_board cinque_test_display cinque_test_support)
cinque_add_benchmark(window_analysis_bench analysis_bench.cpp
  LINK cinque_gui cinque_test_display cinque_test_support
  NEEDS cinque)
cinque_add_benchmark(window_study_bench study_bench.cpp
  LINK cinque_gui cinque_test_display cinque_test_support
  NEEDS cinque)
