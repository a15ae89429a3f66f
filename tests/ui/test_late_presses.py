"""What the room is shown of a press that arrives late, in both modes."""

from time import perf_counter_ns

import pytest
from PySide6.QtCore import Qt

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.input.keys import spare_keys
from halli_qt.flow.phases import Phase
from halli_qt.rules.games import EXTREME
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import Together
from halli_qt.ui.board import news
from tests.support.playing import SPARE_KEYS
from tests.support.records import position

PILES = ("monkey plum2 plum3", "lemon1 plum2", "banana1 banana2", "plum1 plum4")
each_mode = pytest.mark.parametrize("mode", [TABLE, Together(4)], ids=lambda mode: mode.name)


def stalled_press(host, mode):
    """Seat 2 rings for the monkey, and the test delivers that later."""
    host.start(position(EXTREME, *PILES, mode=mode))
    host.flip()
    key = spare_keys()[2]
    press = Press(perf_counter_ns(), Kind.KEY, *key.controls[0], key.label)
    host.let_pass(50)
    return press


@each_mode
@pytest.mark.slow
def test_the_table_says_when_it_changed_the_verdict(launch, monkeypatch, mode):
    host, painted, paint = launch(), [], news.paint
    monkeypatch.setattr(news, "paint", lambda *a, **k: (painted.append((a, k)), paint(*a, **k)))
    press = stalled_press(host, mode)
    host.key(SPARE_KEYS[1])
    host.until(lambda: host.match.shown_decision)
    host.until_phase(Phase.WATCHING)
    host.session.press(press)
    host.until(lambda: "A late press changed the verdict" in str(painted), seconds=10)
    assert host.match.shown_decision.seat == 2


@each_mode
@pytest.mark.slow(sample_every=2)
def test_after_the_next_card_the_host_can_give_it_the_ring(launch, mode):
    host = launch()
    press = stalled_press(host, mode)
    host.flip()
    host.session.press(press)
    host.key("z", Qt.KeyboardModifier.ControlModifier)
    assert host.find("C was right, but the press arrived too late") and host.find("Change nothing")
    host.click("Give it to C")
    host.until(lambda: host.match.shown_decision)
    assert (host.match.shown_decision.seat, host.replayed().table) == (2, host.table)
