"""Write a player for Cinque in Python: derive from Player, and hand the class to run().

This one file needs Python 3.9 and its standard library. docs/python.md is its manual.
"""

from __future__ import annotations

import enum
import json
import math
import operator
import os
import queue
import random
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

__all__ = [
    "DIRECTIONS",
    "Board",
    "ChoiceOption",
    "IntegerOption",
    "Move",
    "Option",
    "Player",
    "Point",
    "Request",
    "Rule",
    "Stone",
    "SwitchOption",
    "TextOption",
    "run",
]

# The board


class Stone(enum.IntEnum):
    NONE = 0
    BLACK = 1
    WHITE = 2

    @property
    def opponent(self) -> Stone:
        return Stone.WHITE if self is Stone.BLACK else Stone.BLACK


class Rule(enum.IntEnum):
    """The values are the Gomocup protocol's."""

    FREESTYLE = 0  # Five or more in a row win.
    STANDARD = 1  # Exactly five win.


class Point(NamedTuple):
    """x counts from the left and y from the bottom, so h8 is Point(7, 7)."""

    x: int
    y: int

    @staticmethod
    def parse(text: str) -> Point:
        if not re.fullmatch(r"[a-zA-Z][0-9]{1,2}", text):
            raise ValueError(f'"{text}" is not a point, such as h8.')
        return Point(ord(text[0].lower()) - ord("a"), int(text[1:]) - 1)

    def step(self, direction: tuple[int, int], count: int = 1) -> Point:
        return Point(self.x + direction[0] * count, self.y + direction[1] * count)

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.x)}{self.y + 1}" if 0 <= self.x < 26 else repr(self)


class Move(NamedTuple):
    point: Point
    stone: Stone


DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
"""Across, up and the two diagonals."""

_SIZES = range(5, 27)


class Board:
    """board[point] is the stone there, and Stone.NONE on a free point or off the board."""

    def __init__(self, size: int = 15, rule: Rule = Rule.FREESTYLE) -> None:
        if size not in _SIZES:
            raise ValueError("A board has 5 to 26 lines.")
        self.size = size
        self.rule = rule
        self._stones: dict[tuple[int, int], Stone] = {}

    @classmethod
    def from_moves(cls, text: str, size: int = 15, rule: Rule = Rule.FREESTYLE) -> Board:
        """The board after moves such as "h8i9" or "h8 i9", Black first."""
        board = cls(size, rule)
        for index, word in enumerate(re.findall(r"[a-zA-Z][0-9]+|[^\s,]+", text)):
            board.place(Point.parse(word), Stone.WHITE if index % 2 else Stone.BLACK)
        return board

    def __getitem__(self, point: tuple[int, int]) -> Stone:
        return self._stones.get(point, Stone.NONE)

    def __str__(self) -> str:
        lines = range(self.size)
        rows = [f"{y + 1:2} " + " ".join(".XO"[self[x, y]] for x in lines) for y in reversed(lines)]
        return "\n".join([*rows, "   " + " ".join(chr(ord("a") + x) for x in lines)])

    @property
    def centre(self) -> Point:
        return Point(self.size // 2, self.size // 2)

    @property
    def moves(self) -> list[Move]:
        """The stones, in the order in which they were placed."""
        return [Move(Point(*point), stone) for point, stone in self._stones.items()]

    def contains(self, point: tuple[int, int]) -> bool:
        return 0 <= point[0] < self.size and 0 <= point[1] < self.size

    def is_free(self, point: tuple[int, int]) -> bool:
        return point not in self._stones and self.contains(point)

    def free_points(self) -> list[Point]:
        """Row by row from a1."""
        lines = range(self.size)
        return [Point(x, y) for y in lines for x in lines if (x, y) not in self._stones]

    def nearby_points(self, distance: int = 2) -> list[Point]:
        """The free points within `distance` of a stone, or the centre of an empty board."""
        if not self._stones:
            return [self.centre]
        steps = range(-distance, distance + 1)
        near = {(x + dx, y + dy) for x, y in self._stones for dx in steps for dy in steps}
        return [Point(*point) for point in sorted(near) if self.is_free(point)]

    def place(self, point: Point, stone: Stone) -> None:
        if not self.is_free(point):
            raise ValueError(f"The point {point} is taken or off the board.")
        self._stones[point] = stone

    def remove(self, point: Point) -> None:
        del self._stones[point]

    def copy(self) -> Board:
        other = Board(self.size, self.rule)
        other._stones = self._stones.copy()
        return other

    def run_through(
        self, point: Point, direction: tuple[int, int], stone: Stone
    ) -> tuple[int, int]:
        """The length and the free ends (0 to 2) of the line that `stone` would have at `point`."""
        length, free_ends = 1, 0
        for dx, dy in (direction, (-direction[0], -direction[1])):
            x, y = point[0] + dx, point[1] + dy
            while self._stones.get((x, y)) == stone:
                length, x, y = length + 1, x + dx, y + dy
            free_ends += self.is_free((x, y))
        return length, free_ends

    def wins(self, point: Point, stone: Stone) -> bool:
        """Whether `stone` wins at `point` by the board's rule, played there yet or not."""
        lengths = [self.run_through(point, direction, stone)[0] for direction in DIRECTIONS]
        return 5 in lengths or (self.rule is Rule.FREESTYLE and max(lengths) > 5)


# The player


class Request:
    """One question to a player. The board is its own to change. A limit may be None."""

    def __init__(
        self,
        board: Board,
        to_move: Stone | None = None,
        *,
        seed: int = 0,
        move_time_ms: int | None = None,
        time_left_ms: int | None = None,
        increment_ms: int = 0,
        nodes: int | None = None,
        memory_bytes: int | None = None,
        lines: int = 1,
        excluded: Iterable[Point] = (),
    ) -> None:
        self.board = board
        self.to_move = to_move or (Stone.WHITE if len(board.moves) % 2 else Stone.BLACK)
        self.seed = seed  # The game's.
        self.move_time_ms = move_time_ms
        self.time_left_ms = time_left_ms  # For the rest of the game.
        self.increment_ms = increment_ms
        self.nodes = nodes  # The most work, in the player's own unit.
        self.memory_bytes = memory_bytes
        self.lines = lines  # How many of the best moves to report.
        self.excluded = frozenset(excluded)  # Not to be played, if the player heeds_excluded.
        self._stop = threading.Event()
        self._send_report: Callable[[str], None] | None = None
        budget_ms = math.inf if move_time_ms is None else move_time_ms
        if time_left_ms is not None:
            budget_ms = min(budget_ms, time_left_ms / 20 + increment_ms, time_left_ms / 2)
        self._deadline = time.perf_counter() + 0.8 * budget_ms / 1000

    def should_stop(self) -> bool:
        """Whether the move is wanted now, or most of the time that it deserves is used up."""
        return self._stop.is_set() or time.perf_counter() >= self._deadline

    def report(
        self,
        line: Iterable[Point],
        *,
        depth: int = 0,
        score: float = 0,
        nodes: int = 0,
        chance: float | None = None,
        proven: int = 0,
        rank: int = 1,
    ) -> None:
        """Shows what the player thinks. `line` starts with the move, and rank 1 is the best.

        `score` is in the player's own unit, and `chance` is that of winning, from 0 to 1. `proven`
        is N for a certain win in N own moves, and -N for a loss.
        """
        if self._send_report:
            whole_score = round(max(-(2**31) + 1, min(score, 2**31 - 1)))  # It may be infinite.
            permille = -1 if chance is None else round(1000 * max(0, min(chance, 1)))
            figures = [int(n) for n in (rank, depth, nodes, whole_score, permille, proven)]
            points = [_to_wire(point, self.board.size) for point in line]
            self._send_report(" ".join([*map(str, figures), *points]))


_Value = TypeVar("_Value", bool, int, str)


class Option(Generic[_Value]):
    """A setting that users may change. Declare it in the class, and read it from `self`."""

    def __init__(self, description: str, default: _Value, **declared: object) -> None:
        self.default: _Value = self.parse(str(default))
        self._declared = {"description": description, "default": str(default), **declared}

    def __get__(self, player: object, owner: type | None = None) -> _Value:
        # A value that the user chose is in the player's __dict__, which hides this one.
        return self.default

    def parse(self, text: str) -> _Value:
        """Raises a ValueError that says what is allowed."""
        raise NotImplementedError


class IntegerOption(Option[int]):
    def __init__(self, description: str, default: int, minimum: int, maximum: int) -> None:
        self.minimum = operator.index(minimum)
        self.maximum = operator.index(maximum)
        super().__init__(description, default, type="integer", minimum=minimum, maximum=maximum)

    def parse(self, text: str) -> int:
        if not re.fullmatch(r"-?[0-9]+", text) or not self.minimum <= int(text) <= self.maximum:
            raise ValueError(
                f'"{text}" is not a whole number from {self.minimum} to {self.maximum}.'
            )
        return int(text)


class SwitchOption(Option[bool]):
    def __init__(self, description: str, default: bool) -> None:
        super().__init__(description, default, type="switch")

    def parse(self, text: str) -> bool:
        if text.lower() not in ("true", "on", "yes", "1", "false", "off", "no", "0"):
            raise ValueError(f'"{text}" is not true or false.')
        return text.lower() in ("true", "on", "yes", "1")


class ChoiceOption(Option[str]):
    """The first choice is the default."""

    def __init__(self, description: str, choices: Sequence[str]) -> None:
        self.choices = list(choices)
        super().__init__(description, choices[0], type="choice", choices=self.choices)

    def parse(self, text: str) -> str:
        if text not in self.choices:
            raise ValueError(f'"{text}" is not one of {", ".join(self.choices)}.')
        return text


class TextOption(Option[str]):
    def __init__(self, description: str, default: str = "") -> None:
        super().__init__(description, default, type="text")

    def parse(self, text: str) -> str:
        return text


class Player:
    """One object plays one game. Its __init__ takes no arguments, and is off the clock.

    The first line of the class's docstring describes it to users.
    """

    name: ClassVar[str] = ""  # The class's name, if it is empty.
    author: ClassVar[str] = ""
    version: ClassVar[str] = ""
    sizes: ClassVar[Sequence[int]] = _SIZES
    rules: ClassVar[Sequence[Rule]] = tuple(Rule)
    uses_clock: ClassVar[bool] = False  # It thinks until Request.should_stop().
    repeatable: ClassVar[bool] = True  # One request gives one move, unless the clock cuts in.
    heeds_excluded: ClassVar[bool] = False  # It never plays a point of Request.excluded.

    def choose_move(self, request: Request) -> Point:
        """Returns a free point. There is one, and nobody has won yet."""
        raise NotImplementedError(f"{type(self).__name__} needs a choose_move(self, request).")

    def decide_swap2(self, request: Request) -> Sequence[Point]:
        """Optional: returns the points of a decision in a Swap2 opening. Otherwise Cinque decides.

        On the empty board, three points. At three stones, none to take Black, White's move to take
        White, or two to hand the choice back. At five stones, none or White's move.
        """
        raise NotImplementedError


def _decides_swap2(player: type[Player]) -> bool:
    return player.decide_swap2 is not Player.decide_swap2


def _options_of(player: type[Player]) -> dict[str, Option[bool] | Option[int] | Option[str]]:
    members = {key: value for base in reversed(player.__mro__) for key, value in vars(base).items()}
    return {key: value for key, value in members.items() if isinstance(value, Option)}


def _create(player: type[Player], chosen: dict[str, str]) -> Player:
    instance = object.__new__(player)
    for key, option in _options_of(player).items():
        if key in chosen:
            try:
                vars(instance)[key] = option.parse(chosen[key])
            except ValueError as error:
                raise _BadRequestError(f"The option {key}: {error}") from None
    random.seed(0)
    player.__init__(instance)  # Last, so that it can read the options.
    return instance


def _seed_random(request: Request) -> None:
    """So that a player that uses the random module plays any game again exactly."""
    random.seed(request.seed * 1000 + len(request.board.moves))


def _ask(player: Player, request: Request) -> Point:
    _seed_random(request)
    answer = player.choose_move(request)
    try:
        return Point(*map(operator.index, answer))
    except TypeError:
        raise TypeError(f"choose_move returned {answer!r}, which is not a Point.") from None


def _ask_swap2(player: Player, request: Request) -> list[Point]:
    _seed_random(request)
    answer = player.decide_swap2(request)
    try:
        points = [Point(*map(operator.index, point)) for point in answer]
    except TypeError:
        raise TypeError(f"decide_swap2 returned {answer!r}, not a list of Points.") from None
    if len(points) > 3:
        raise ValueError("decide_swap2 returned more than three points.")
    return points


def _describe(player: type[Player]) -> str:
    description = {
        "format": 1,
        "name": player.name or player.__name__,
        "description": (player.__doc__ or "").strip().split("\n")[0],
        "author": str(player.author),
        "version": str(player.version),
        "sizes": list(player.sizes),
        "rules": [Rule(rule).name.lower() for rule in player.rules],
        "uses_clock": bool(player.uses_clock),
        "repeatable": bool(player.repeatable),
        "heeds_excluded": bool(player.heeds_excluded),
        "decides_swap2": _decides_swap2(player),
        "options": [{"id": key, **option._declared} for key, option in _options_of(player).items()],
    }
    return "cinque-player " + json.dumps(description)


# The Gomocup protocol, with Cinque's extensions


class _BadRequestError(Exception):
    """The manager's or the user's mistake, for which a traceback would not help."""


def _to_wire(point: tuple[int, int], size: int) -> str:
    return f"{point[0]},{size - 1 - point[1]}"  # The protocol counts rows from the top.


def _numbers(text: str, count: int) -> list[int]:
    words = text.replace(",", " ").split()
    if len(words) < count or not all(re.fullmatch(r"-?[0-9]+", word) for word in words):
        raise _BadRequestError(f'"{text}" cannot be read.')
    return [int(word) for word in words[:count]]


def _summary(error: Exception) -> str:
    """The error, and the last line of the player's own code that it passed through."""
    script = os.path.abspath(sys.argv[0])
    place = script
    for frame in traceback.extract_tb(error.__traceback__):
        if frame.filename != __file__ and frame.filename.startswith(os.path.dirname(script)):
            place = f"{frame.filename}, line {frame.lineno}"
    return f"{type(error).__name__}: {error} ({place})"


class _Engine:
    """Answers a manager's lines with a player's moves."""

    def __init__(self, player: type[Player], say: Callable[[str], None]) -> None:
        self._class = player
        self._say = say
        self._info: dict[str, str] = {}
        self._options: dict[str, str] = {}
        self._player: Player | None = None
        self._size = 0
        self._stones: list[tuple[Point, bool]] = []  # True for the player's own.
        self._board_lines: list[str] | None = None  # Between BOARD and DONE.
        self._is_swap2_board = False
        self._game_seed = 0

    def take(self, line: str, stop: threading.Event) -> None:
        command, _, rest = line.lstrip().partition(" ")
        try:
            self._obey(command.strip().upper(), rest, stop)
        except _BadRequestError as error:
            self._say(f"ERROR {error}")
        except Exception as error:  # noqa: BLE001 (Any failure of the player is an answer.)
            traceback.print_exc()
            self._say(f"ERROR {_summary(error)}")

    def _obey(self, command: str, rest: str, stop: threading.Event) -> None:
        if command == "INFO":
            self._take_info(rest)
        elif self._board_lines is not None and command == "DONE":
            lines, self._board_lines = self._board_lines, None
            self._answer_board([line for line in lines if line], stop)
        elif self._board_lines is not None:
            self._board_lines.append(f"{command} {rest}".strip())
        elif command in ("BOARD", "SWAP2BOARD"):
            self._board_lines, self._is_swap2_board = [], command == "SWAP2BOARD"
        elif command == "BEGIN":
            self._move([], stop)
        elif command == "TURN":
            self._move([*self._stones, (self._point(rest), False)], stop)
        elif command in ("START", "RESTART"):
            self._start(_numbers(rest, 1)[0] if command == "START" else self._size)
        elif command == "TAKEBACK":
            point = self._point(rest)
            self._stones = [stone for stone in self._stones if stone[0] != point]
            self._say("OK")
        elif command == "ABOUT":
            player = self._class
            name = player.name or player.__name__
            self._say(f'name="{name}", version="{player.version}", author="{player.author}"')
        elif command:
            self._say(f"UNKNOWN {command}")

    def _take_info(self, text: str) -> None:
        key, _, value = text.partition(" ")
        key = key.lower()
        if key.removeprefix("option_") in _options_of(self._class):
            self._options[key.removeprefix("option_")] = value
            self._player = None
        else:
            self._info[key] = value.strip()

    def _start(self, size: int) -> None:
        self._say("MESSAGE cinque-protocol 1")
        if size not in self._class.sizes:
            raise _BadRequestError(f"It does not play on a board of {size} lines.")
        self._size, self._stones = size, []
        self._game_seed = random.SystemRandom().getrandbits(64)
        self._player = None  # So that two never hold their memory at once.
        self._player = _create(self._class, self._options)
        self._say("OK")

    def _point(self, text: str) -> Point:
        x, y = _numbers(text, 2)
        return Point(x, self._size - 1 - y)

    def _answer_board(self, lines: list[str], stop: threading.Event) -> None:
        if not self._is_swap2_board:
            self._move([(self._point(line), _numbers(line, 3)[2] == 1) for line in lines], stop)
        elif not _decides_swap2(self._class):
            self._say("UNKNOWN SWAP2BOARD")
        elif len(lines) not in (0, 3, 5):
            raise _BadRequestError(f"Swap2 decides at 0, 3 or 5 stones, not at {len(lines)}.")
        else:
            self._decide_swap2([self._point(line) for line in lines], stop)

    def _decide_swap2(self, placed: list[Point], stop: threading.Event) -> None:
        # White is to move, so every second stone counts as the player's own.
        request = self._request([(point, i % 2 == 1) for i, point in enumerate(placed)])
        points = _ask_swap2(self._ready_player(request, stop), request)
        placed = [*placed, *points]
        self._stones = [(point, (len(placed) - i) % 2 == 1) for i, point in enumerate(placed)]
        self._say(" ".join(_to_wire(point, self._size) for point in points) or "SWAP")

    def _move(self, stones: list[tuple[Point, bool]], stop: threading.Event) -> None:
        request = self._request(stones)
        point = _ask(self._ready_player(request, stop), request)
        self._stones = [*stones, (point, True)]
        self._say(_to_wire(point, self._size))

    def _ready_player(self, request: Request, stop: threading.Event) -> Player:
        request._stop = stop
        if self._info.get("cinque_reports") == "1":
            request._send_report = lambda text: self._say(f"MESSAGE cinque-report {text}")
        if self._player is None:
            self._player = _create(self._class, self._options)
        return self._player

    def _number(self, key: str, default: int) -> int:
        return _numbers(self._info[key], 1)[0] if key in self._info else default

    def _request(self, stones: list[tuple[Point, bool]]) -> Request:
        if not self._size:
            raise _BadRequestError("No game has been started.")
        rule = self._number("rule", 0)
        if rule not in self._class.rules:
            raise _BadRequestError(f"It does not play rule {rule}.")
        is_behind = 2 * sum(is_own for _, is_own in stones) < len(stones)
        side = self._info.get("cinque_to_move", "white" if is_behind else "black")
        own = Stone.WHITE if side == "white" else Stone.BLACK
        board = Board(self._size, Rule(rule))
        for point, is_own in stones:
            if not board.is_free(point):
                raise _BadRequestError(f"The point {point} is taken or off the board.")
            board.place(point, own if is_own else own.opponent)
        move_time, left, increment, nodes, memory, lines = self._limits()
        excluded = self._info.get("cinque_excluded", "").split()
        return Request(
            board,
            own,
            seed=self._number("cinque_seed", self._game_seed),
            move_time_ms=move_time if move_time >= 0 else None,
            time_left_ms=left if left >= 0 else None,
            increment_ms=increment,
            nodes=nodes if nodes > 0 else None,
            memory_bytes=memory if memory > 0 else None,
            lines=lines,
            excluded=[self._point(word) for word in excluded if word != "none"],
        )

    def _limits(self) -> list[int]:
        """As INFO cinque_limits has them, from the usual keys if the manager is another."""
        if "cinque_limits" in self._info:
            return _numbers(self._info["cinque_limits"], 6)
        left = self._number("time_left", -1) if self._number("timeout_match", 1) else -1
        nodes, memory = self._number("max_node", -1), self._number("max_memory", -1)
        return [self._number("timeout_turn", 5000), left, 0, nodes, memory, 1]


def _read_commands(source: int, commands: queue.Queue[tuple[str, threading.Event] | None]) -> None:
    """Runs beside the player, so that YXSTOP reaches it while it thinks."""
    stop = threading.Event()
    with open(source, encoding="utf-8", errors="replace") as lines:
        for line in lines:
            command = line.strip().upper()
            if command == "END":
                break
            if command == "YXSTOP":
                stop.set()
                stop = threading.Event()
            else:
                commands.put((line.rstrip("\n"), stop))
    stop.set()
    commands.put(None)


def _serve(player: type[Player]) -> None:
    # The protocol gets streams of its own, so that print() goes to the log and input() ends.
    source, sink = os.dup(0), os.dup(1)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    commands: queue.Queue[tuple[str, threading.Event] | None] = queue.Queue()
    threading.Thread(target=_read_commands, args=(source, commands), daemon=True).start()
    with open(sink, "w", encoding="utf-8", errors="replace", buffering=1) as output:

        def say(line: str) -> None:
            output.write(" ".join(line.splitlines())[:4000] + "\n")

        engine = _Engine(player, say)
        while command := commands.get():
            engine.take(*command)


def _ask_once(player: type[Player], arguments: list[str]) -> None:
    import argparse  # Here, since it would slow the start of every game.

    parser = argparse.ArgumentParser(description="Asks for one move, as a debugger needs.")
    parser.add_argument("position", help='the moves so far, such as h8i9, or ""')
    parser.add_argument("options", nargs="*", metavar="option=value")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--rule", choices=[rule.name.lower() for rule in Rule], default="freestyle")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--move-time", type=int, default=2000, metavar="MS")
    parser.add_argument("--nodes", type=int)
    call = parser.parse_intermixed_args(arguments)
    chosen = {key: value for key, _, value in (text.partition("=") for text in call.options)}
    for key in chosen.keys() - _options_of(player).keys():
        parser.error(f'There is no option "{key}".')
    try:
        board = Board.from_moves(call.position, call.size, Rule[call.rule.upper()])
    except ValueError as error:
        parser.error(str(error))
    try:
        instance = _create(player, chosen)
    except _BadRequestError as error:
        parser.error(str(error))
    request = Request(board, seed=call.seed, move_time_ms=call.move_time, nodes=call.nodes)
    print(_ask(instance, request))


def run(player: type[Player]) -> None:
    """Plays for Cinque or any other Gomocup manager, until it says that the games are over."""
    if not (isinstance(player, type) and issubclass(player, Player)):
        raise TypeError("run() takes a class that derives from cinque.Player, without ().")
    if sys.argv[1:] == ["--describe"]:
        print("\n" + _describe(player), file=sys.__stdout__, flush=True)
    elif sys.argv[1:]:
        _ask_once(player, sys.argv[1:])
    elif os.isatty(0):
        script = sys.argv[0]
        sys.exit(f"Play it with: cinque --white {script}\nAsk for a move with: python {script} h8")
    else:
        _serve(player)
