# Tests of core/text.
