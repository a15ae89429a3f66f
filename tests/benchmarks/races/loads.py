"""What else the computer is doing during a race."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from enum import StrEnum
from time import perf_counter, perf_counter_ns

from PySide6.QtCore import Qt, QTimer

from halli_qt.rules.table import UNDER_BELL
from halli_qt.ui.board import flights
from tests.benchmarks.races.baseline import FRAME_MS

FREEZE_NS = 100_000_000
_FLYING_CARDS = 6
_SPIN = "import os, sys\nwhile os.getppid() == int(sys.argv[1]): sum(range(100_000))"


class Load(StrEnum):
    IDLE = "idle"
    ANIMATING = "animating"
    FROZEN = "frozen"
    BUSY = "cores busy"


def freeze(until_ns):
    """Keeps the GIL and a core, and lets no event through."""
    while perf_counter_ns() < until_ns:
        pass


@contextmanager
def lasting(load, scenes):
    """All of a load but the freezes, which are timed around the races."""
    with ExitStack() as stack:
        if load in (Load.ANIMATING, Load.BUSY):
            for scene in scenes:
                stack.enter_context(_flying_cards(scene))
        if load is Load.BUSY:
            for _ in os.sched_getaffinity(0):
                spinner = subprocess.Popen([sys.executable, "-c", _SPIN, str(os.getpid())])
                stack.enter_context(spinner)
                stack.callback(spinner.kill)
        yield


@contextmanager
def _flying_cards(scene):
    """The table's own sprites in real time, since the game's animations are sped up with it."""
    ends = [scene.spots.of(place) for place in scene.piles if place != UNDER_BELL]
    cards = [flights.LooseCard(scene, None, ends[0]) for _ in range(_FLYING_CARDS)]

    def move():
        for number, card in enumerate(cards):
            leg, progress = divmod(perf_counter() + number * 0.7, 1)
            start, end = (ends[int(leg + step) % len(ends)] for step in (0, 1))
            card.stretch_to(flights.between(start, end, progress))

    timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(move)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
        for card in cards:
            card.remove()
