# Fuzzers of core/players.
