import pytest

from halli_qt import avatars
from halli_qt.rules.bots import Level
from halli_qt.storage.record import Player
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.common import painting, theme
from halli_qt.ui.common.faces import face_colour, face_icon
from tests.support import tour
from tests.support.scripted_bells import ScriptedBells


def test_an_erased_seat_looks_like_no_child_and_no_robot(qapp):
    erased, guest = looks_of([Player("?", ids=("",)), Player("Ben")])
    assert guest.avatar in avatars.AVATARS

    def drawn(avatar):
        return face_icon(avatar).pixmap(64).toImage()

    assert all(drawn(erased.avatar) != drawn(one) for one in (*avatars.AVATARS, "robot"))


def test_a_colour_follows_the_picture_and_robots_and_twins_take_free_ones(qapp):
    players = [Player("", bot=Level.AGE_4), *(Player("A", one) for one in ("cat", "fox", "fox"))]
    robot, cat, fox, twin = (look.colour for look in looks_of(players))
    assert cat == fox == face_colour("fox")
    assert len({robot, fox, twin}) == 3
    assert len(theme.SEAT_COLOURS) == avatars.COLOURS


@pytest.mark.parametrize("walk", ["tournament", "relay"])
@pytest.mark.slow
def test_a_child_has_their_own_colour_or_their_teams(launch, tmp_path, qtbot, monkeypatch, walk):
    drawn, draw = set(), painting.draw_avatar

    def note(painter, avatar, colour, rect):
        drawn.add((avatar, colour))
        draw(painter, avatar, colour, rect)

    monkeypatch.setattr(painting, "draw_avatar", note)
    bells = ScriptedBells(tmp_path)
    host = tour.Tourist(launch(4, bells.command).app, qtbot, bells, "en")
    for stop in tour.WALKS[walk](host):
        if stop == "set-up-more":  # until then, it showed the teams of the usual relay
            drawn.clear()
        else:
            host.window.grab()
    children = {one for one in drawn if one[0] in avatars.AVATARS}
    assert len({avatar for avatar, _ in children}) == len(tour.CHILDREN)
    in_a_team = [avatar for avatar, colour in children if colour != face_colour(avatar)]
    assert len(in_a_team) == len(set(in_a_team))
    assert bool(in_a_team) == (walk == "relay")
