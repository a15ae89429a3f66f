"""The measured side of frames.py: the real command, with probes on its window."""

import json
import sys
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from halli_qt import cli

KEYS = (Qt.Key.Key_S, Qt.Key.Key_L, Qt.Key.Key_N)
JACKPOT = 15  # cards, from which a win has the heaviest effects


class FirstPaint(QObject):
    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Expose and watched.isExposed():
            QTimer.singleShot(0, self.report)  # the expose event paints the whole window
        return False

    def report(self):
        print(time.perf_counter(), flush=True)
        QApplication.exit()


class Work(QObject):
    """All that the interface thread does, from its first event until it next waits.

    A frame is all such work since the last frame, up to the end of one that painted the window.
    """

    def __init__(self):
        super().__init__()
        self.frames, self.painted = [], False  # each in ms, by the clock and of processor time
        self._since, self._sum = None, (0, 0)
        QApplication.instance().installEventFilter(self)
        QAbstractEventDispatcher.instance().aboutToBlock.connect(self._rest)

    def eventFilter(self, _watched, _event):
        self._since = self._since or (time.perf_counter(), time.thread_time())
        return False

    def _rest(self):
        if self._since:
            now = (time.perf_counter(), time.thread_time())
            spans = zip(self._sum, self._since, now, strict=True)
            self._sum, self._since = [ms + (end - start) * 1000 for ms, start, end in spans], None
        if self.painted:
            self.frames.append(self._sum)
            self._sum, self.painted = (0, 0), False

    def stop(self):
        QApplication.instance().removeEventFilter(self)
        QAbstractEventDispatcher.instance().aboutToBlock.disconnect(self._rest)


class Probe(QObject):
    """A paint is one update of the window, and its flush to the screen."""

    def __init__(self, running):
        super().__init__()
        self.app, self.random = running, Random(1)
        self.paints, self.feedbacks, self.pressed_at = [], [], None
        self.rings = []  # when each was due, and whether it was a key's
        self.measuring, self.due = False, None
        self.work, self.wins = Work(), []
        running.window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() is not QEvent.Type.UpdateRequest or not self.measuring:
            return False
        start = time.perf_counter()
        watched.event(event)
        end = time.perf_counter()
        self.paints.append((end - start) * 1000)
        self.work.painted = True
        if self.pressed_at and self.bell_reacted:
            self.feedbacks.append((end - self.pressed_at) * 1000)
            self.pressed_at = None
        return True

    def press(self, key, due):
        """Timed from when the press was due, so that waiting for a busy window counts."""
        session = self.app.session
        match = session.game.match
        if not match.clock.running or KEYS.index(key) in match.shown_table.out:
            return
        self.bell_reacted, self.pressed_at = False, self.pressed_at or due
        self.due = due
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.app.window.windowHandle(), event)

    def rang(self, *_):
        self.bell_reacted = True
        self.rings.append((self.due or time.perf_counter(), bool(self.due)))
        self.due = None

    def race(self):
        """Three players go for the bell if it calls, and at times if not.

        Every other round they let the pot grow and then ring together, for the heaviest effects.
        """
        match = self.app.session.game.match
        setup = match.header.setup
        calls = setup.game.read(match.shown_table.visible, setup.options).calls
        greedy = self.is_greedy()
        if greedy and match.pot < JACKPOT:
            return
        for key in KEYS if calls else KEYS[:1] * (self.random.random() < 0.1):
            self.press_later(key, self.random.randint(250, 290 if greedy else 500))

    def is_greedy(self):
        return len(self.wins) % 2 == 0

    def press_later(self, key, ms):
        due = time.perf_counter() + ms / 1000
        timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: self.press(key, due))
        timer.start(ms)

    def follow(self):
        game = self.app.session.game
        game.turned.connect(lambda: QTimer.singleShot(30, self.race))
        game.rang.connect(self.rang)
        # Late hands, while the cards are being swept: the busiest moment for a press.
        game.decided.connect(self.press_during_sweep)

    def press_during_sweep(self, decision, explain_ms, move_ms):
        if decision.verdict == "won":
            self.wins.append(sum(len(move.cards) for move in decision.moves))
            for key in KEYS:
                self.press_later(key, round(explain_ms + self.random.random() * move_ms))


class RoomProbe(Probe):
    """All together, where only the first press of a hold sounds, and no card is swept."""

    def press(self, key, due):
        match = self.app.session.game.match
        if match.referee.is_open_at(match.clock.now()):
            super().press(key, due)

    def rang(self, *_):
        hands = self.app.window.current.view.table_scene.scoreboard.hands
        self.due = self.due if len(hands) == 1 else None
        super().rang()

    def is_greedy(self):
        return False

    def press_during_sweep(self, *_):
        pass


def run_for(seconds, until=None):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop, loop.quit)
    link = until and until[0].connect(lambda value: value is until[1] and loop.quit())
    loop.exec()
    if link:
        QObject.disconnect(link)


def peak_mb(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def play(name, seconds, paused_seconds, together):
    from dataclasses import replace

    from halli_qt import app
    from halli_qt.flow.input.process import InputProcess
    from halli_qt.flow.phases import Command, Phase
    from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
    from halli_qt.rules.bots import Level
    from halli_qt.rules.games import GAMES
    from halli_qt.rules.setup import MODES
    from halli_qt.storage.settings import Choices

    qt = app.start_qt(None)
    running = app.App()
    running.settings.prefer(volume=100, music=True)
    running.navigator.home()
    running.window.resize(qt.primaryScreen().size())
    running.window.showFullScreen()
    run_for(0.7)
    game, session, probe = GAMES[name], running.session, (RoomProbe if together else Probe)(running)
    choices = Choices.printed(game)
    # Quick, for more to measure, and with a limit, for its countdown and its last round.
    pacing = replace(choices.pacing, pace_ms=700, time_limit_ms=seconds * 700, lively=True)
    choices = replace(choices, pacing=pacing)
    mode = MODES["together" if together else "table"]
    quick_game = QuickGame(session, GamePlan(game, mode, choices))
    quick_game.seat([])
    for _ in KEYS:
        session.lineup.add_player("")
    while not session.lineup.full:
        if together:
            session.lineup.add_bot(Level.ADULT)
        else:  # a bot would take the pot before it is big
            session.lineup.add_player("")

    end, seed = time.perf_counter() + seconds, 0
    probe.measuring = True
    while (left := end - time.perf_counter()) > 0:
        seed += 1
        quick_game.play(session.deal(game, choices, seed, mode=mode))
        probe.follow()
        run_for(left, until=(session.entering, Phase.OVER))
        if session.can(Command.STOP):
            session.do(Command.STOP)
        run_for(2)  # the celebration
    probe.measuring = False
    probe.work.stop()

    quick_game.play(session.deal(game, choices, seed, mode=mode))
    session.do(Command.PAUSE)
    run_for(0.5)
    used = time.process_time()
    run_for(paused_seconds)
    paused = (time.process_time() - used) / paused_seconds * 100
    sounds = running.navigator.context.sounds
    running.settings.prefer(spoken=True)
    sounds.say("Last round!")
    run_for(3)
    parts = {
        "input": session.findChild(InputProcess),
        "sound": sounds.effects,
        "speech": sounds.speech,
    }
    memory = {name: peak_mb(part.pid) for name, part in parts.items() if part.pid}
    memory["window"] = peak_mb("self")
    running.close()
    result = {"paints": probe.paints, "feedbacks": probe.feedbacks, "memory_mb": memory}
    result |= {"frames": probe.work.frames, "jackpots": sum(won >= JACKPOT for won in probe.wins)}
    print(json.dumps(result | {"paused_cpu_percent": paused, "rings": probe.rings}))


def start():
    """The real command line, stopped at its first painted screen."""
    run, watcher = QApplication.exec, FirstPaint()

    def watch_and_run(qt):
        qt.installEventFilter(watcher)
        return run()

    QApplication.exec = watch_and_run
    cli.main([])


if __name__ == "__main__":
    if sys.argv[1] == "start":
        start()
    else:
        play(sys.argv[2], float(sys.argv[3]), float(sys.argv[4]), "together" in sys.argv)
