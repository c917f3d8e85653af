# Benchmarks of core/records.
