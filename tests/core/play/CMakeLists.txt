# Tests of core/play.
