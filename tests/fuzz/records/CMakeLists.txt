# Fuzzers of core/records.
