from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from halli_qt.ui.board.layout import lay_out
from halli_qt.ui.board.sleeping_bell import badge_rect

SIZES = [(640, 400), (1024, 715), (1920, 1000), (3840, 2000), (800, 1200), (3440, 900), (900, 900)]


@pytest.mark.parametrize("size", SIZES)
def test_nothing_overlaps_or_leaves_the_window(size):
    for players in range(1, 33):
        spots = lay_out(QSizeF(*size), players)
        assert len(spots.seats) == players
        parts = [*(seat.area for seat in spots.seats), spots.bell, spots.pot, spots.strip]
        assert all(QRectF(0, 0, *size).contains(part) for part in parts)
        assert not any(one.intersects(other) for one, other in combinations(parts, 2))
        assert not any(seat.area.intersects(spots.under_bell) for seat in spots.seats)
        assert all(seat.area.contains(seat.face) for seat in spots.seats)
        assert not any(seat.face.intersects(seat.draw) for seat in spots.seats)
        assert spots.bell.height() > 0


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 8])
def test_cards_are_large_in_windows_of_any_shape(size, players):
    face = lay_out(QSizeF(*size), players).seats[0].face
    assert face.height() > min(size) * (0.27 if players <= 6 and size[0] > size[1] else 0.17)


@pytest.mark.parametrize("height", [1000, 900])
def test_a_bar_below_the_table_does_not_reseat_four_on_a_tv(height):
    assert len({seat.area.top() for seat in lay_out(QSizeF(1920, height), 4).seats}) == 2


def test_a_wide_window_seats_four_in_a_line_and_a_tall_one_two_above_each_other():
    assert len({seat.area.top() for seat in lay_out(QSizeF(3440, 900), 4).seats}) == 1
    assert len({seat.area.left() for seat in lay_out(QSizeF(800, 1200), 2).seats}) == 1


@pytest.mark.parametrize("size", [(1920, 1000), (800, 1200)])
@pytest.mark.parametrize("players", [4, 6, 8])
def test_seats_go_clockwise(size, players):
    points = [seat.area.center() for seat in lay_out(QSizeF(*size), players).seats]
    sides = zip(points, points[1:] + points[:1], strict=True)
    assert sum(a.x() * b.y() - b.x() * a.y() for a, b in sides) > 0


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_sleeping_bell_lies_whole_on_its_seat_and_covers_no_face(size, players):
    for seat in lay_out(QSizeF(*size), players, touching=[0]).seats:
        badge = badge_rect(seat).adjusted(1, 1, -1, -1)
        assert seat.area.contains(badge)
        assert not seat.face.intersects(badge)
