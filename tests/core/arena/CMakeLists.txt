# Tests of core/arena.
