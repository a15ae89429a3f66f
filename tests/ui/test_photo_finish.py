from dataclasses import replace
from functools import partial
from itertools import combinations, combinations_with_replacement

import pytest
from PySide6.QtCore import QSizeF

from halli_qt.rules.events import Act, Event
from halli_qt.rules.games import EXTREME
from halli_qt.rules.race import Hand, hands
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Header, Pacing, Player
from halli_qt.ui.board.photo_finish import Race, caption, draw
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.common import painting
from tests.support.records import position


def finish(rings, first="pig", handicaps=(), resolutions=(10, 10, 10)):
    options = replace(EXTREME.defaults, handicap_ms=handicaps)
    setup = position(
        EXTREME, f"{first} plum2", "lemon1 lemon2", "plum3 plum4 plum5", options=options
    )
    events = [Event(1000, Act.FLIP, 0), *(Event(t, Act.RING, seat) for seat, t in rings)]
    decision = judge(setup, events).outcomes[-1]
    players = tuple(
        Player(name, resolution_ms=ms)
        for name, ms in zip(("Léa", "Ben", "Ana"), resolutions, strict=True)
    )
    race = hands(setup, decision, events)
    return caption(Header(setup, players, Pacing(2000)), decision, race), race


@pytest.mark.parametrize(
    ("rings", "first", "text"),
    [
        ([(1, 1512), (0, 1500)], "pig", "Léa by 12 ms"),
        ([(1, 1500), (0, 1504)], "pig", "Ben, but too close to measure"),
        ([(1, 1500), (0, 1500)], "pig", "Dead heat: the lot fell on Léa"),
        ([(1, 1500), (2, 1500)], "pig", "Dead heat: Ben has fewer cards"),
        ([(1, 1500), (2, 1500)], "plum1", "Dead heat: Ana has more cards"),
    ],
)
def test_the_caption_says_how_the_race_was_settled(qapp, rings, first, text):
    assert finish(rings, first)[0] == text


def test_blind_repeated_and_very_late_presses_are_not_in_the_race(qapp):
    _, race = finish([(2, 1050), (0, 1500), (1, 1600), (1, 1700), (2, 2500)])
    assert [(hand.seat, hand.behind) for hand in race] == [(0, 0), (1, 100)]


@pytest.mark.parametrize("resolutions", [(1, 10, 1), (10, 1, 1)])
def test_the_coarser_of_the_two_bells_limits_what_can_be_measured(qapp, resolutions):
    text, _ = finish([(0, 1500), (1, 1504)], resolutions=resolutions)
    assert text == "Léa, but too close to measure"


def test_a_player_who_is_out_is_not_in_the_race():
    setup = position(EXTREME, "pig", "lemon1 lemon2", "plum3 plum4", "plum1 plum2")
    events = [Event(1000, Act.FLIP, 0), Event(1500, Act.RING, 1), Event(1510, Act.RING, 0)]
    decision = judge(setup, events).outcomes[-1]
    assert [hand.seat for hand in hands(setup, decision, events)] == [1]


def test_the_margin_counts_the_handicap(qapp):
    assert finish([(0, 1400), (1, 1700)], handicaps=(400, 0, 0))[0] == "Ben by 100 ms"


@pytest.mark.slow
def test_a_slower_hand_joins_the_photo_finish_on_screen(launch, monkeypatch):
    drawn = []
    monkeypatch.setattr("halli_qt.ui.board.rehearsal.rehearse", lambda _: None)
    monkeypatch.setattr(
        "halli_qt.ui.board.photo_finish.draw", lambda _, **given: drawn.append(given["race"].hands)
    )
    host = launch(speed=1)
    host.start(position(EXTREME, "pig plum2", "lemon1 lemon2"))
    host.flip()
    assert host.ring(1) == "won"
    host.key("s")
    host.until(lambda: drawn)
    assert [hand.seat for hand in drawn[-1]] == [1, 0]


@pytest.mark.parametrize("width", [600, 750, 1100])
def test_no_margin_covers_another(qapp, monkeypatch, width):
    looks, written = looks_of([Player(name, "fox") for name in "ABCD"]), []
    monkeypatch.setattr(painting, "draw_text", lambda _, text, rect, *__: written.append(rect))
    for behind in combinations_with_replacement((2, 40, 305, 408, 578), 3):
        race = Race([Hand(seat, ms, ms) for seat, ms in enumerate((0, *behind))], "", True)
        written.clear()
        painting.render(QSizeF(width, 100), 1, partial(draw, race=race, looks=looks))
        assert len(written) >= 2
        for one, other in combinations(written, 2):
            assert not painting.inset(one, 1).intersects(other), behind
