"""The command line. Imports nothing heavy until it knows which command is wanted."""

import argparse
import importlib
import io
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from halli_qt import __version__
from halli_qt.commands import BadInputError
from halli_qt.processes.kinds import KINDS
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from halli_qt.rules.options import TOTALS

_BAD_INPUT = 2
_INTERRUPTED = 130
_FASTEST = 1000


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _seconds(text: str) -> float:
    if not 0 <= _number(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds")
    return float(text)


def _speed(text: str) -> float:
    if not 0.01 <= _number(text) <= _FASTEST:
        raise argparse.ArgumentTypeError(f"{text!r} is not a speed from 0.01 to {_FASTEST}")
    return float(text)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 up")
    return int(text)


def _names(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise argparse.ArgumentTypeError(f"{text!r} holds an empty name")
    return names


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="halli-qt",
        description="Halli Galli with buzzers, drum pads or keys. With no command, opens the app.",
        epilog="Qt's -platform NAME is passed on. HALLI_QT_HOME moves all stored data. "
        "HALLI_QT_SOUND=off starts no sound or speech.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"halli-qt {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    play = command("play", "open the table and start at once")
    play.add_argument("--game", choices=GAMES, help="needed unless there is a total")
    play.add_argument("--total", type=int, choices=TOTALS, metavar="N", help="make 3 to 10")
    fruits = play.add_mutually_exclusive_group()
    fruits.add_argument("--one-fruit", action="store_true", help="with bananas only")
    fruits.add_argument("--any-fruit", action="store_true", help="all fruits count together")
    play.add_argument("--players", type=_names, default=[], metavar="Ana,Ben", help="their names")
    play.add_argument("--bots", type=_count, default=0, metavar="N", help="how many bots join")
    play.add_argument("--bot-level", choices=[str(level) for level in Level], help="how good")
    play.add_argument(
        "--little-ones", action="store_true", help="slow cards, a sleeping bell, nobody out"
    )
    play.add_argument("--together", action="store_true", help="2 to 32 players, for points")
    play.add_argument("--seed", type=int, metavar="S", help="fixes the deal, the lots and the bots")
    play.add_argument("--speed", type=_speed, default=1.0, metavar="X", help="of game time")
    play.add_argument("--record", type=Path, metavar="FILE", help="where the record is written")
    play.add_argument("--quit", action="store_true", help="print the result and exit at the end")

    replay = command("replay", "judge game records, with no display")
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", help="one line of JSON for each record")

    bells = command("bells", "list buzzers and drum pads, or watch their presses")
    bells.add_argument("--watch", type=_seconds, metavar="SECONDS", help="print each press")
    bells.add_argument("--phones", metavar="ADDRESS", help="also serve phones, on ADDRESS[:PORT]")
    bells.add_argument("--json", action="store_true", help="print JSON")

    roster = command("roster", "print the names that a class list gives, and store nothing")
    roster.add_argument("file", type=Path, metavar="FILE", help="CSV, text, XLSX, XLS or ODS")
    roster.add_argument("--json", action="store_true", help="print one JSON list")
    roster.add_argument("--details", action="store_true", help="with each age and class")
    roster.add_argument("--encoding", default="", metavar="NAME", help="such as mac-roman or cp850")

    self_test = command("self-test", "load every part and play a short game")
    self_test.add_argument("file", type=Path, metavar="FILE", help="where the JSON report goes")
    return parser


def _take_platform(arguments: list[str]) -> str | None:
    """Removes Qt's own option, which may stand anywhere, and returns its value."""
    for spelling in ("-platform", "--platform"):
        if spelling in arguments:
            at = arguments.index(spelling)
            if at + 1 == len(arguments):
                raise BadInputError("-platform needs a name, such as offscreen")
            del arguments[at]
            return arguments.pop(at)
    return None


def _run(arguments: list[str]) -> int:
    for kind in KINDS:
        if arguments == [kind.argument]:
            return int(importlib.import_module(kind.module).main())
    platform = _take_platform(arguments)
    given = _parser().parse_args(arguments) if arguments else argparse.Namespace(command=None)
    if given.command == "replay":
        from halli_qt.commands import replay

        return replay.run(given.files, given.json)
    if given.command == "bells":
        from halli_qt.commands import bells

        return bells.run(given.watch, given.json, given.phones)
    if given.command == "roster":
        from halli_qt.commands import roster

        return roster.run(given.file, given.json, given.details, given.encoding)
    if given.command == "self-test":
        from halli_qt.commands import self_test

        return self_test.run(given.file, platform)
    from halli_qt.commands import play

    return play.run(given if given.command == "play" else None, platform)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console may lack a name's letters
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except BadInputError as error:
        print(f"halli-qt: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has all it wants. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
