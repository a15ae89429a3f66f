"""Opens the window, at the first screen or straight into a game."""

import sys
from argparse import Namespace

from PySide6.QtCore import QCoreApplication

from halli_qt import error_log
from halli_qt.app import App, start_qt
from halli_qt.commands.replay import result_line
from halli_qt.flow.game import GameController
from halli_qt.rules.bots import Level, usual_level
from halli_qt.rules.games import GAMES
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.storage.settings import Choices
from halli_qt.ui.shell.crashes import FreezeWatch, install_crash_handler, limit_qt_messages


def run(given: Namespace | None, platform: str | None) -> int:
    log = error_log.catch_native_crashes()
    limit_qt_messages()
    qt = start_qt(platform)
    app = App(given.speed if given else 1)
    install_crash_handler(app.window, lambda: app.session.hosted)
    if given:
        _start_game(app, given)
    else:
        app.navigator.begin()
    app.window.show()
    watch = log and FreezeWatch(log, qt)
    status = qt.exec()
    app.close()
    for path in app.folder.unsaved():  # `--quit` asks nothing
        print(f"halli-qt: {path}: could not be saved", file=sys.stderr)
    if watch:
        watch.stop()
    return status


def _start_game(app: App, given: Namespace) -> None:
    from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame  # not needed at home

    game = GAMES[given.game]
    mode = ALL_TOGETHER if given.together else TABLE
    choices = Choices.little_ones(game, mode) if given.little_ones else None
    if given.sum:
        choices = (choices or Choices.printed(game, mode)).with_sum_of(given.sum)
    if given.quit:
        app.session.game_prepared.connect(lambda one: one.finished.connect(lambda: _quit(one)))
    plan = GamePlan(game, mode, choices, seed=given.seed, path=given.record)
    programme = QuickGame(app.session, plan)
    if given.players or given.bots:
        bots = [Level(given.bot_level or usual_level(game))] * given.bots
        programme.start_at_once(given.players, bots)
    else:
        programme.go_on()


def _quit(game: GameController) -> None:
    print(result_line(game.match.referee.rings, game.match.shown_table), flush=True)
    QCoreApplication.exit()
