cinque_add_benchmark(records_bench read_bench.cpp heap_meter.cpp LINK cinque_records)
# Inlined into their callers, its operators draw false warnings.
set_source_files_properties(heap_meter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
