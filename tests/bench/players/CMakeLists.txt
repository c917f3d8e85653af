# Benchmarks of core/players.
