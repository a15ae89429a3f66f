"""A short run by default. HALLI_QT_MONKEY=SEED:ACTIONS asks for another."""

import os

import pytest

from tests.support.monkey import Monkey, keep_indoors

SEED, ACTIONS = map(int, os.environ.get("HALLI_QT_MONKEY", "1:2500").split(":"))
PROGRAMMES = (
    *("QuickGame", "TournamentRunner", "Show", "PartyKnockOut"),
    *("TutorialProgramme", "PracticeProgramme", "Workshop"),
)


@pytest.mark.timeout(180 + ACTIONS // 20)
@pytest.mark.slow
def test_children_cannot_break_it(scripted, monkeypatch):
    host, bells = scripted
    host.session.clock.speed = 20
    keep_indoors(monkeypatch)
    monkey = Monkey(host, bells, SEED)
    monkey.play(ACTIONS)
    print(f"{ACTIONS} actions, {monkey.checks} tables checked, on {dict(monkey.seen)}")
    assert monkey.checks > 0
    assert {"GameScreen", "JoinScreen"} <= set(monkey.seen)
    assert [one for one in PROGRAMMES if monkey.seen[one] < ACTIONS // 200] == []
