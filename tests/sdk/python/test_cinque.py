"""The Python module by itself: its board, its options, and the protocol of other managers."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

import cinque
from cinque import Board, Point, Request, Rule, Stone

EXAMPLE = Path(__file__).parents[3] / "sdk" / "examples" / "python" / "player.py"


def run_script(script: Path, lines: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, "-B", str(script), *arguments],
        input=lines,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONPATH": str(Path(cinque.__file__).parent)},
        timeout=120,
        check=False,
    )


def run_player(body: str, lines: str) -> subprocess.CompletedProcess[str]:
    """Runs a player whose class has this body, which starts on line 3 of its script."""
    source = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "mine.py"
        script.write_text(f"import cinque\nclass P(cinque.Player):\n{source}\ncinque.run(P)\n")
        return run_script(script, lines)


def answers(run: subprocess.CompletedProcess[str]) -> list[str]:
    return [line for line in run.stdout.splitlines() if line != "MESSAGE cinque-protocol 1"]


class BoardTest(unittest.TestCase):
    def test_points_count_from_the_bottom_left(self) -> None:
        self.assertEqual(Point.parse("H8"), Point(7, 7))
        self.assertEqual(str(Point(2, 9)), "c10")

    def test_six_in_a_row_win_only_in_freestyle(self) -> None:
        moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9"
        self.assertTrue(Board.from_moves(moves).wins(Point.parse("d1"), Stone.BLACK))
        standard = Board.from_moves(moves, rule=Rule.STANDARD)
        self.assertFalse(standard.wins(Point.parse("d1"), Stone.BLACK))
        standard.remove(Point.parse("f1"))
        self.assertTrue(standard.wins(Point.parse("d1"), Stone.BLACK))

    def test_the_edge_and_the_opponent_close_a_run(self) -> None:
        board = Board.from_moves("a1 d1 b1")
        self.assertEqual(board.run_through(Point.parse("c1"), (1, 0), Stone.BLACK), (3, 0))
        self.assertEqual(board.run_through(Point.parse("c1"), (0, 1), Stone.BLACK), (1, 1))

    def test_nearby_points_are_free_and_on_the_board(self) -> None:
        self.assertEqual(
            list(map(str, Board.from_moves("a1").nearby_points(1))), ["a2", "b1", "b2"]
        )
        self.assertEqual(Board().nearby_points(), [Point(7, 7)])

    def test_bad_moves_are_refused(self) -> None:
        for moves in ("h8h8", "p1", "h8 ?"):
            with self.subTest(moves), self.assertRaises(ValueError):
                Board.from_moves(moves)


class PlayerTest(unittest.TestCase):
    def test_a_default_must_be_an_allowed_value(self) -> None:
        with self.assertRaisesRegex(ValueError, "from 1 to 9"):
            cinque.IntegerOption("", default=10, minimum=1, maximum=9)

    def test_a_request_stops_at_its_time_and_never_without_one(self) -> None:
        self.assertTrue(Request(Board(), move_time_ms=0).should_stop())
        self.assertTrue(Request(Board(), move_time_ms=10**9, time_left_ms=0).should_stop())
        self.assertFalse(Request(Board()).should_stop())

    def test_the_example_answers_one_position_for_a_debugger(self) -> None:
        self.assertEqual(run_script(EXAMPLE, "", "a1a9b1c9d1e9e1", "defence=10").stdout, "c1\n")
        self.assertIn("from 10 to 90", run_script(EXAMPLE, "", "h8", "defence=5").stderr)


class ProtocolTest(unittest.TestCase):
    def test_plays_for_a_manager_without_the_extensions(self) -> None:
        run = run_player(
            """
            def choose_move(self, request):
                print(request.to_move.name, request.move_time_ms, len(request.board.moves))
                return request.board.free_points()[0]
            """,
            "start 10\r\nINFO timeout_turn 70\r\nTURN 0,9\r\nTAKEBACK 1,9\r\nRESTART\r\n"
            "BOARD\r\n0,9,1\r\n1,9,2\r\nDONE\r\nFLY\r\nEND\r\n",
        )
        self.assertEqual(answers(run), ["OK", "1,9", "OK", "OK", "2,9", "UNKNOWN FLY"])
        self.assertEqual(run.stderr.splitlines(), ["WHITE 70 1", "BLACK 70 2"])

    def test_options_reach_the_constructor_with_their_types(self) -> None:
        run = run_player(
            """
            depth = cinque.IntegerOption("", 1, 1, 9)
            bold = cinque.SwitchOption("", True)
            style = cinque.ChoiceOption("", ["calm", "wild"])
            def __init__(self):
                print([self.depth, self.bold, self.style])
            """,
            "INFO option_depth 4\nINFO bold off\nSTART 15\nINFO depth 10\nSTART 15\n",
        )
        self.assertEqual(run.stderr.splitlines(), ["[4, False, 'calm']"])
        refusal = 'ERROR The option depth: "10" is not a whole number from 1 to 9.'
        self.assertEqual(answers(run), ["OK", refusal])

    def test_bad_commands_get_errors_and_the_game_goes_on(self) -> None:
        lines = (
            "BEGIN\nSTART 4\nSTART 15\nTURN x\nTURN 15,0\nINFO rule 4\nBEGIN\nINFO rule 1\nBEGIN\n"
        )
        words = [line.split()[0] for line in answers(run_script(EXAMPLE, lines))]
        self.assertEqual(words, ["ERROR", "ERROR", "OK", "ERROR", "ERROR", "ERROR", "7,7"])

    def test_an_exception_names_its_line(self) -> None:
        run = run_player("def choose_move(self, request):\n    return 1 // 0", "START 15\nBEGIN\n")
        self.assertRegex(answers(run)[1], r"^ERROR ZeroDivisionError: .*mine\.py, line 4\)$")
        self.assertIn("Traceback", run.stderr)

    def test_a_forgotten_return_is_named(self) -> None:
        run = run_player("def choose_move(self, request): pass", "START 15\nBEGIN\n")
        self.assertIn("choose_move returned None", answers(run)[1])

    def test_yxstop_ends_a_search_without_limits(self) -> None:
        run = run_player(
            """
            def choose_move(self, request):
                while not request.should_stop():
                    pass
                request.report([(0, 0)], score=float("inf"), chance=0.625, depth=3)
                return 0, 0
            """,
            "START 15\nINFO cinque_limits -1 -1 0 -1 -1 1\nINFO cinque_reports 1\nBEGIN\nYXSTOP\n",
        )
        report = "MESSAGE cinque-report 1 3 0 2147483647 625 0 0,14"
        self.assertEqual(answers(run), ["OK", report, "0,14"])


if __name__ == "__main__":
    unittest.main()
