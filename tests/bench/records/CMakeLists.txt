cinque_add_benchmark(records_bench
  explorer_bench.cpp
  heap_meter.cpp
  random_collection.cpp
  read_bench.cpp
  LINK cinque_explorer)
# Inlined into their callers, its operators draw false warnings.
set_source_files_properties(heap_meter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
