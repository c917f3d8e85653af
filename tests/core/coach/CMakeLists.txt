# Tests of core/coach.
