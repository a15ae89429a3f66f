"""The round that the README shows: `python -m tests.support.filmed_round FOLDER FRAME_MS`."""

import os
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

from halli_qt.app import start_qt
from halli_qt.rules.games import EXTREME
from halli_qt.storage.record import Pacing
from tests.support.film import Film
from tests.support.playing import begin
from tests.support.records import position

NAMES = ("Fox", "Frog", "Whale", "Duck")
PILES = (
    "plum1 banana1 lemon1+plum1 banana1+strawberry1 banana1+plum1",
    "lemon1 plum1+strawberry1 strawberry1 lemon1 lemon1",
    "banana1+lemon1 lemon1 plum1 banana1+plum1 plum1",
    "strawberry1 banana1+plum1 banana1 lemon1+strawberry1 lemon1",
)
FIRST_SHOWN, RUNG_ON = 13, 17  # cards
REACTION_MS = 440
HANDS = ((3, 0), (2, 12), (1, 35))  # each handset, and how long after the last


def main(folder, frame_ms):
    os.environ.update(HALLI_QT_HOME=str(Path(folder, "data")), HALLI_QT_SOUND="off")
    _qt, host, numbers = start_qt("offscreen"), Film(1280, 720), count()

    def record(ms):
        for frame in host.frames(ms, int(frame_ms)):
            assert frame.save(str(Path(folder, f"{next(numbers):04}.png")), quality=90)

    host.join(EXTREME, *map(host.buzz, range(1, 5)))
    setup = position(EXTREME, *PILES)
    setup = replace(setup, piles=tuple((pile * 4)[:18] for pile in setup.piles))
    begin(host.session, setup, Pacing(1400, lively=True), NAMES)
    host.until(lambda: host.match.pot == FIRST_SHOWN)
    while host.match.pot < RUNG_ON:
        record(int(frame_ms))
    record(REACTION_MS)
    for handset, ms in HANDS:
        host.let_pass(ms)
        host.press(host.buzz(handset))
    record(2520)
    assert host.match.referee.rings[0].verdict == "won"
    host.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
