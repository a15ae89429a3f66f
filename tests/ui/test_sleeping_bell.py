import pytest

from halli_qt.flow.phases import Phase
from halli_qt.rules.games import JUNIOR
from halli_qt.ui.board.animations import TableAnimations
from halli_qt.ui.board.quarrel import QuarrelPanel
from halli_qt.ui.board.sleeping_bell import AWAKE
from tests.flow.test_sleeping_bell import LITTLE, PILES
from tests.support.records import position


@pytest.fixture
def host(launch, monkeypatch):
    """Seat 1 has just fallen asleep."""
    host, cue = launch(), TableAnimations.cue
    host.woken = []

    def note(self, seat, picture, ms):
        host.woken += [seat] * (picture == AWAKE)
        cue(self, seat, picture, ms)

    monkeypatch.setattr(TableAnimations, "cue", note)
    host.start(position(JUNIOR, *PILES, options=LITTLE.options))
    host.flip()
    host.ring(1)
    host.flip()
    return host


def badges(scene):
    return [seat.sleeping_bell.isVisible() for seat in scene.seats]


@pytest.mark.slow
def test_the_seat_shows_its_bell_asleep_and_waking(host):
    host.flip()
    host.flip()
    assert (host.ring(1), badges(host.scene), host.woken) == ("ignored", [False, True], [])
    host.ring(0)
    host.until_phase(Phase.WATCHING)
    assert (badges(host.scene), host.woken) == ([False, False], [1])


def test_when_the_last_bell_falls_asleep_all_are_seen_to_wake(host):
    assert host.ring(0) == "wrong"
    host.until_phase(Phase.WATCHING)
    assert (badges(host.scene), sorted(host.woken)) == ([False, False], [0, 1])


@pytest.mark.slow
def test_a_quarrel_shows_a_sleeper_asleep_and_not_marked(host):
    host.flip()
    host.flip()
    host.ring(0)
    host.until_phase(Phase.WATCHING)
    host.context.actions.quarrel.trigger()
    host.until(lambda: host.screen.findChild(QuarrelPanel))
    assert badges(host.screen.findChild(QuarrelPanel).view.table_scene) == [False, True]
