# Benchmarks of the built-in players.
