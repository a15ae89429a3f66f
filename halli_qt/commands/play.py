"""`halli-qt` and `halli-qt play`: checks all that can be checked before Qt is loaded."""

import gc
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from halli_qt.commands import BadInputError
from halli_qt.preflight import CannotStart, ensure_qt_can_start
from halli_qt.rules.games import CLASSIC, GAMES
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.storage.record_header import check_player_count


def run(given: Namespace | None, platform: str | None) -> int:
    try:
        if given:
            _settle_the_game(given)
        if given and (given.players or given.bots):
            count = len(given.players) + given.bots
            check_player_count(GAMES[given.game], count, ALL_TOGETHER if given.together else TABLE)
        if given and given.record:
            _check_writable(given.record)
        ensure_qt_can_start(platform)
    except (ValueError, CannotStart) as error:
        raise BadInputError(str(error)) from None

    gc.disable()  # until Qt has started: loading makes no garbage, and looking for it takes time
    from halli_qt.commands import window  # only now: without its libraries, Qt's import fails

    return window.run(given, platform)


def _settle_the_game(given: Namespace) -> None:
    """Fills in `game`, and `sum`: the options that say what to add up, or None."""
    given.sum = None
    if given.total or given.one_fruit or given.any_fruit:
        given.game = given.game or CLASSIC.name
        game = GAMES[given.game]
        if not game.sum_deck:
            raise ValueError(f"--total, --one-fruit and --any-fruit are not for {game.name}")
        fruits = {"one_fruit": given.one_fruit, "any_fruit": given.any_fruit}
        given.sum = replace(game.defaults, total=given.total or game.defaults.total, **fruits)
    elif not given.game:
        raise ValueError("play needs --game or --total")


def _check_writable(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
    except OSError as error:
        raise ValueError(f"{path}: cannot be written: {error.strerror}") from None
