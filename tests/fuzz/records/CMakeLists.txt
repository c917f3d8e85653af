# Each program starts from its folder in samples/, with the dictionary of its name if any.
foreach(format sgf psq sav text renlib png)
  cinque_add_fuzzer(fuzz_${format} fuzz_reader.cpp LINK cinque_records)
  if(TARGET fuzz_${format})
    target_compile_definitions(fuzz_${format} PRIVATE CINQUE_FUZZED_FORMAT="${format}")
  endif()
endforeach()
