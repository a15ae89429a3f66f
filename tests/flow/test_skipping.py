from dataclasses import replace

import pytest

from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.events import Act
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.options import Ending
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import with_time_limit


def go_out(host, game, limit_ms=900_000):
    choices = with_time_limit(Choices.printed(game), limit_ms)
    choices = replace(choices, options=replace(choices.options, ending=Ending.LAST_STANDING))
    host.start_at_once(game, ["Ana"], [Level.ADULT] * 3, 1, choices=choices)
    assert not host.session.can(Command.SKIP)
    host.until(lambda: 0 in host.table.out, seconds=900)


@pytest.mark.parametrize("game", [JUNIOR, EXTREME, CLASSIC], ids=lambda game: game.name)
@pytest.mark.parametrize("limit_ms", [400_000, None])
@pytest.mark.slow(sample_every=2)
def test_the_robots_play_the_rest_into_the_record(headless, game, limit_ms):
    host = headless()
    go_out(host, game, limit_ms)
    before, asked_ns = list(host.match.record.events), host.clock.ns
    host.session.do(Command.SKIP)
    host.until_phase(Phase.OVER)
    assert host.clock.ns - asked_ns < 10**8
    assert host.replayed().table == host.table == host.screen
    rest = host.recorded().events[len(before) :]
    assert {Act.FLIP, Act.RING} <= {event.act for event in rest}
    assert rest[-1].t <= (limit_ms or 4_000_000) + 60_000
    assert not host.session.can(Command.SKIP)
    assert host.match.clock.now() > rest[-1].t


def test_a_ruling_after_it_is_about_the_robots_dispute(headless):
    host = headless()
    go_out(host, EXTREME, 400_000)
    host.session.do(Command.SKIP)
    host.until_phase(Phase.OVER)
    last = host.match.dispute
    host.session.do(Command.QUARREL)
    host.session.do(Command.VOID)
    host.until(lambda: host.match.dispute != last)
    assert (
        host.replayed().outcomes[: len(host.match.referee.outcomes)] == host.match.referee.outcomes
    )


def test_robots_alone_are_there_to_be_watched(headless):
    host = headless()
    host.start_at_once(JUNIOR, [], [Level.ADULT] * 2)
    host.until_phase(Phase.WATCHING)
    assert not host.session.can(Command.SKIP)
