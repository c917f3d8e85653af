# Tests of core/records.
