"""A player for Cinque. It wins when it can, stops a five, and otherwise makes the longest lines it
can. Teach it more in worth(). cinque.py has the board and the rules.
"""

import random

import cinque
from cinque import Board, Point, Request, Stone


def worth(board: Board, point: Point, stone: Stone) -> int:
    """How much a stone of this colour would gain at a free point."""
    if board.wins(point, stone):
        return 1_000_000
    total = 0
    for direction in cinque.DIRECTIONS:
        length, free_ends = board.run_through(point, direction, stone)
        if length < 5:
            total += (free_ends * free_ends) << (3 * length)
    return total


class MyPlayer(cinque.Player):
    """Makes long lines and blocks them."""

    name = "Python"
    version = "0.1"

    # Users set it as player.py,defence=50, and `cinque-cli tune` finds its best value.
    defence = cinque.IntegerOption(
        "How much the other side's lines count, in percent", default=80, minimum=10, maximum=90
    )

    def choose_move(self, request: Request) -> Point:
        # The request holds the whole position every time, so Undo needs nothing from you.
        board, me = request.board, request.to_move
        scores = {
            point: worth(board, point, me) + worth(board, point, me.opponent) * self.defence / 100
            for point in board.nearby_points()
        }
        # Cinque seeds the random module, so any game can be played again exactly.
        best_first = sorted(scores, key=lambda point: (-scores[point], random.random()))

        # The window and `cinque-cli move` show reports. What you print() goes to the log.
        for rank, point in enumerate(best_first[: request.lines], start=1):
            request.report([point], rank=rank, depth=1, score=scores[point], nodes=len(scores))
        return best_first[0]


if __name__ == "__main__":
    cinque.run(MyPlayer)
