# pbrain-cinque.
