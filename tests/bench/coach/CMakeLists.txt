# Benchmarks of core/coach.
