# Benchmarks of core/arena.
