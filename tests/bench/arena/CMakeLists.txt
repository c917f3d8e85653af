cinque_add_benchmark(arena_bench arena_bench.cpp
  LINK cinque_arena cinque_test_support
  NEEDS cinque-cli pbrain-cinque cinque-builtin)
