# Tests of core/game.
