"""The podium, the standings, and what the table shows of ranks, teams and bells to touch."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from halli_qt.flow.phases import Phase
from halli_qt.rules.games import EXTREME
from halli_qt.ui.board.layout import lay_out
from halli_qt.ui.board.podium import Podium
from halli_qt.ui.board.results import ResultsPage
from halli_qt.ui.board.standings import Placing, StandingsList, row_spot
from halli_qt.ui.common import painting
from halli_qt.ui.common.sound import Sound
from tests.support.film import Film
from tests.support.records import position


@pytest.fixture
def film(qapp, strict):
    host = Film()
    yield host
    host.close()


@pytest.fixture
def written(monkeypatch):
    texts, draw = [], painting.draw_text

    def note(painter, text, *more, **named):
        texts.append(text)
        draw(painter, text, *more, **named)

    monkeypatch.setattr(painting, "draw_text", note)
    return texts


def ranked(*points):
    places = [sum(other > own for other in points) + 1 for own in points]
    return [Placing(f"P{n}", "fox", own, place=places[n]) for n, own in enumerate(points)]


def shown(film, widget):
    film.window.current.show_cover(widget)
    film.frame()
    return widget


def test_the_podium_is_revealed_from_the_last_to_the_first_and_only_then_is_the_winner_named(film):
    rows, context = ranked(5, 40, 10, 30, 20), film.app.navigator.context
    page, seen = shown(film, ResultsPage(context, "P1 wins!", rows, [])), {}
    keys = {"P1": ("player", 0), "P3": ("player", 1), "P4": ("player", 2), "P2": 0, "P0": 1}
    while "P1" not in seen:
        assert page.findChild(QLabel).text() == "And the winner is…"
        assert Sound.FANFARE not in [name for *_, name, _ in film.heard]
        film.let_pass(100)
        seen |= {name: 1 for name, key in keys.items() if page.podium._parts[key][1].isVisible()}
    assert list(seen) == ["P0", "P2", "P4", "P3", "P1"]
    assert page.findChild(QLabel).text() == "P1 wins!"
    assert Sound.FANFARE in [name for *_, name, _ in film.heard]


@pytest.mark.parametrize(
    ("points", "on_steps"),
    [
        ((3, 1), 2),
        ((4, 3, 2, 1), 4),
        ((5, 4, 3, 3, 1), 4),
        ((9, 8, *[0] * 7), 2),
        ((0,) * 32, 0),
        (range(32), 3),
    ],
)
@pytest.mark.slow(sample_every=3)
def test_everyone_is_shown_once_and_equals_are_treated_alike(film, written, points, on_steps):
    podium = shown(film, Podium(film.app.navigator.context, rows := ranked(*points)))
    film.let_pass(4000)
    assert len(podium.on_steps) == on_steps
    assert sorted(text for text in written if text[:1] == "P") == sorted(row.name for row in rows)


def test_without_ranks_no_number_and_no_order_is_shown(film, written):
    rows = [Placing(name, "fox", points) for name, points in (("A", 1), ("B", 30), ("C", 20))]
    podium = shown(film, Podium(film.app.navigator.context, rows))
    film.let_pass(4000)
    assert (written[-3:], podium.accessibleName()) == (["A", "B", "C"], "A\nB\nC")
    assert not {"30", "20"} & set(written)


def test_the_standings_start_in_the_old_order_and_end_in_the_new(film, written):
    rows = [Placing("Ana", "fox", 30, 25, 1), Placing("Ben", "frog", 20, 0, 2)]
    standings = shown(film, StandingsList(film.app.navigator.context, rows))
    ben, ana = sorted(standings.scene().items(), key=lambda row: row.y())
    assert [text for text in written if text in ("Ana", "Ben")] == ["Ben", "Ana"]
    assert not {"30", "+25"} & set(written)
    film.let_pass(3000)
    assert {"30", "+25"} <= set(written)
    assert ana.y() < ben.y()


@pytest.mark.parametrize("count", [2, 9, 32])
def test_rows_keep_apart_and_inside_their_room(film, count):
    room = QRectF(0, 0, 990, 520)
    spots = [row_spot(number, ranked(*range(count)), room) for number in range(count)]
    assert all(room.contains(spot) and spot.height() > 40 for spot in spots)
    assert not any(one.intersects(other) for one, other in combinations(spots, 2))


@pytest.mark.parametrize("players", range(2, 7))
def test_a_bell_to_touch_is_large_and_lies_in_its_seat_clear_of_the_cards(players):
    for seat in lay_out(QSizeF(1024, 716), players, range(players)).seats:
        assert seat.area.contains(seat.bell)
        assert seat.bell.height() > 60
        assert not any(seat.bell.intersects(pile) for pile in (seat.face, seat.draw))


def test_two_who_touch_each_have_a_bell_and_none_is_shown_that_would_do_nothing(film):
    film.join(EXTREME)
    for seat in (0, 1):
        film.session.tap(film.clock.ns, seat)
        film.let_pass(1000)
    film.start(position(EXTREME, "pig plum1 plum2", "lemon1 lemon2"))
    film.flip()
    scene = film.view.table_scene
    assert not scene.bell.isVisible()
    tapped = []
    film.view.seat_tapped.connect(lambda _, seat, on_draw_pile: tapped.append((seat, on_draw_pile)))
    own = scene.spots.seats[1].bell.center().toPoint()
    QTest.mouseClick(film.view.viewport(), Qt.MouseButton.LeftButton, pos=own)
    assert (tapped, film.session.is_in(Phase.RUNNING)) == ([(1, False)], True)
