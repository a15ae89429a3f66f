"""Whatever the host does in a lesson, in any order, it stays whole."""

from random import Random

import pytest
from PySide6.QtCore import QEvent

from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.tournament import Format
from tests.support.lesson import open_lesson


@pytest.mark.parametrize("form", [Format.RELAY, Format.ROTATION, Format.WINNER_STAYS])
@pytest.mark.slow
def test_only_those_who_are_here_play_and_a_restart_finds_the_same(headless, qapp, form):
    host, random = headless(), Random(0)
    host.session.random = Random(0)
    runner = open_lesson(host, [4 + n % 5 for n in range(7)], format=form, minutes=240)
    for _ in range(200):
        session, contest, chance = host.session, runner.contest, random.random()
        pupil = random.choice(list(contest.pupils.values()))
        if chance < 0.03:
            scored = not session.game or session.phase is Phase.OVER
            runner.leave()
            standings = contest.standings()
            host = headless()
            runner = TournamentPlan(host.session, ClassStore(host.session.folder)).carry_on()
            assert runner.contest.standings() == standings or not scored
            runner.go_on()
        elif chance < 0.13:
            runner.mark(pupil, here=random.random() < 0.65)
            if not session.game:
                runner.go_on()
        elif chance < 0.2 and session.can(Command.QUARREL):
            session.do(Command.QUARREL)
            session.do(Command.VOID)
        elif session.is_in(Phase.CALLING) and chance < 0.35 and contest.is_here(pupil):
            runner.swap(random.randrange(len(session.lineup.seats)), pupil)
        elif session.is_in(Phase.CALLING):
            host.let_pass(600)
            session.do(Command.START)
        elif session.phase is Phase.OVER:
            ways = [runner.go_on] + [runner.play_again] * runner.can_play_again
            random.choice(ways + [runner.fill_the_time] * bool(runner.spare_ms))()
        elif session.can(Command.CARRY_ON):
            session.do(Command.CARRY_ON)
        elif chance < 0.25 and session.can(Command.STOP):
            session.do(Command.STOP)
        else:
            host.press(host.buzz(random.randint(1, 4)))
            host.let_pass(2500)
        if host.session.is_in(Phase.CALLING) or host.session.is_in(Phase.RUNNING):
            seats = [seat for seat in host.session.lineup.seats if not seat.player.bot]
            ids = [one for seat in seats for one in seat.player.ids]
            assert len(set(ids)) == len({seat.bell for seat in seats}) == len(seats)
            called = host.session.is_in(Phase.CALLING)
            assert not called or runner.contest.tournament.away.isdisjoint(ids)
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert host.mishaps == []
    assert runner.contest.tournament.heats
