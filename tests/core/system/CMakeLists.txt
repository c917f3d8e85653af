# Tests of core/system.
