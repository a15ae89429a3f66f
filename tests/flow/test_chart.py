"""The chart itself. `HALLI_QT_REDRAW=1 pytest` on this file redraws it in the docs."""

import os
import re
from bisect import bisect_left
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtStateMachine import QState

from halli_qt.flow import chart
from halli_qt.flow.machine import ImpossibleError, Machine
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.outcomes import Decided, Given
from halli_qt.rules.placings import standing_decisions
from halli_qt.rules.setup import deal
from halli_qt.storage.record import Pacing
from tests.support.headless import BUZZ_SET, KIT

DOC = Path(__file__).parents[2] / "docs/contributors/architecture.md"


def diagram(machine):
    """Nesting and arrows come from Qt's own objects, and the labels from the chart's rows."""

    lessons = [machine.states[phase] for phase in (Phase.TUTORIAL, Phase.PRACTICE)]
    undrawn = [*lessons, *(inner for one in lessons for inner in one.findChildren(QState))]

    def name(state):
        return state.objectName().lower()

    def nested(state, indent):
        inside = [one for one in machine.states.values() if one.parentState() is state]
        yield f"{indent}[*] --> {name(state.initialState())}"
        for one in inside:
            if one.initialState() and one not in lessons:
                yield f"{indent}state {name(one)} {{"
                yield from nested(one, indent + "  ")
                yield f"{indent}}}"
            elif one is not state.initialState():
                yield f"{indent}{name(one)}"

    lines = ["stateDiagram-v2", *nested(machine.states[Phase.SESSION], "  ")]
    for phase, state in machine.states.items():
        rows = [row for row in chart.TRANSITIONS if row.source is phase]
        for row, built in zip(rows, state.transitions(), strict=True):
            if built.targetState() and phase is not Phase.SESSION and state not in undrawn:
                trigger = row.trigger and not isinstance(row.trigger, Phase) and row.trigger.name
                words = [trigger and trigger.lower(), row.guard and f"[{row.guard.__name__}]"]
                label = " ".join(filter(None, words))
                lines.append(
                    f"  {name(state)} --> {name(built.targetState())}: {label}".rstrip(": ")
                )
    return "```mermaid\n" + "\n".join(lines) + "\n```"


def machine_of(host):
    return host.session.findChild(Machine)


def test_the_diagram_in_the_docs_is_the_machines(headless):
    text = DOC.read_text(encoding="utf-8")
    drawn = re.sub(r"```mermaid.*?```", diagram(machine_of(headless())), text, flags=re.DOTALL)
    if os.environ.get("HALLI_QT_REDRAW"):
        DOC.write_text(text := drawn, encoding="utf-8")
    assert "```mermaid" in text
    assert text == drawn, __doc__


def test_every_way_into_play_leads_through_the_check_for_a_pause(headless):
    states = machine_of(headless()).states

    def is_inside_running(phase):
        state = states[phase]
        while (state := state.parentState()) and state is not states[Phase.RUNNING]:
            pass
        return state is not None

    from_outside = [
        row
        for row in chart.TRANSITIONS
        if row.target and row.source is not Phase.RUNNING and not is_inside_running(row.source)
    ]
    assert [row for row in from_outside if is_inside_running(row.target)] == []
    assert states[Phase.RUNNING].initialState() is states[Phase.STARTING]
    assert (
        next(row for row in chart.TRANSITIONS if row.source is Phase.STARTING).target
        is Phase.PAUSED
    )


def test_an_impossible_request_is_an_error_in_tests_and_a_line_in_the_log_for_users(
    headless, monkeypatch, home
):
    session = headless().session
    assert not session.can(Command.VOID)
    with pytest.raises(ImpossibleError, match=r"VOID in Phase\.IDLE"):
        session.do(Command.VOID)
    monkeypatch.setattr(Machine, "strict", False)
    session.do(Command.VOID)
    assert "VOID in Phase.IDLE" in (home / "errors.log").read_text()


class Room:
    """Remembers what was on screen at each time, from the signals that a window gets."""

    def __init__(self, host):
        self.host = host
        host.session.game_prepared.connect(self._follow)

    def _follow(self, game):
        self.times, self.cards = [-1], [game.match.shown_table.visible]
        game.turned.connect(self._turn)
        game.table_changed.connect(lambda table: self._show(table.visible))
        game.decided.connect(self._decide)

    def _show(self, visible, after_ms=0):
        t = self.host.match.clock.now()
        while self.times[-1] > t:  # an animation that was cut short
            del self.times[-1], self.cards[-1]
        self.times.append(t + after_ms)
        self.cards.append(visible)

    def _turn(self, pile, card):
        visible = self.host.table.visible
        self._show((*visible[:pile], card, *visible[pile + 1 :]))

    def _decide(self, decision, explain_ms, _move_ms):
        self._show(decision.before.visible)
        self._show(decision.table.visible, explain_ms)

    def assert_rings_were_judged_on_what_it_saw(self):
        for one in self.host.replayed().outcomes:
            if isinstance(one, Decided) and not isinstance(one, Given):
                for answer in one.answers:
                    assert self.cards[bisect_left(self.times, answer.t) - 1] == one.before.visible


def rule_at_random(host, random, stalled):
    """Stalled presses arrive while the host looks, and only the ring on screen may change."""
    session, ring = host.session, host.match.dispute.ring
    before = [one for one in standing_decisions(host.match.referee.outcomes) if one.t < ring.t]
    while stalled:
        host.press(stalled.pop())
    dispute = host.match.dispute
    assert dispute.ring is ring or not dispute.counted
    answers = [(Command.LET_STAND,), (Command.VOID,), *((Command.GIVE, seat) for seat in range(4))]
    answer = random.choice([one for one in answers if session.can(*one)])
    session.do(*answer)
    if answer[0] is not Command.LET_STAND:
        after = standing_decisions(host.replayed().outcomes)
        if answer[0] is Command.GIVE:
            given = after.pop()
            assert given.before.visible == dispute.ring.before.visible
            assert answer[1] in [one.seat for one in given.answers]
        assert after == before + [ring] * (dispute.ring is not ring and ring in after)


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.slow) for n in range(12, 60))]
)
def test_whatever_happens_rings_are_judged_on_the_cards_that_were_on_screen(headless, qapp, seed):
    host, random, game = headless(), Random(seed), list(GAMES.values())[seed % 3]
    session, room, seen, stalled = host.session, Room(host), set(), []
    mode = ALL_TOGETHER if seed % 2 else TABLE
    options = replace(game.defaults, handicap_ms=(0, 0, 1500 * (seed // 6 % 2), 0))
    host.join(game, host.buzz(1), host.hit(38), host.key(2))
    session.lineup.add_bot(Level.ADULT)

    def play():
        host.start(deal(game, 4, random.randrange(1000), options, mode=mode), Pacing(1000))

    def any_press():
        return random.choice((host.buzz(1), host.hit(38), host.key(2)))

    def do_one_of(*commands):
        return lambda: session.can(one := random.choice(commands)) and session.do(one)

    deeds = {
        lambda: host.let_pass(random.choice((1, 5, 200, 1500))): 50,
        lambda: host.press(host.buzz(1, random.choice((0, 0, 40)))): 2,
        lambda: host.press(host.hit(38), host.key(2)): 1,
        lambda: stalled.append(any_press()): 5,
        lambda: stalled and host.press(stalled.pop(random.randrange(len(stalled)))): 8,
        do_one_of(Command.PAUSE, Command.QUARREL): 2,
        do_one_of(Command.CARRY_ON): 8,
        do_one_of(Command.ASK_TO_STOP, Command.ASK_TO_LEAVE): 0.5,
        do_one_of(Command.GO_BACK): 8,
        lambda: host.bells.plug(*random.sample((BUZZ_SET, KIT), random.randint(1, 2))): 0.5,
        lambda: session.note(PauseReason.HIDDEN, random.random() < 0.3): 0.5,
    }
    play()
    for deed in random.choices(list(deeds), list(deeds.values()), k=1500):
        results = session.phase is Phase.OVER and host.table
        deed()
        assert not results or results == host.table
        assert not (host.match.clock.running and session.pause_reasons)
        assert session.is_in(Phase.RUNNING) or not host.match.clock.running
        seen.add(session.phase)
        if session.phase is Phase.QUARREL:
            rule_at_random(host, random, stalled)
        elif session.phase is Phase.OVER and random.random() < 0.1:
            assert host.replayed().table == host.table
            room.assert_rings_were_judged_on_what_it_saw()
            session.note(PauseReason.HIDDEN, False)
            host.bells.plug(BUZZ_SET, KIT)
            play()
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if session.can(Command.STOP):
        session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert host.replayed().table == host.table == host.screen
    room.assert_rings_were_judged_on_what_it_saw()
    assert {Phase.PAUSED, Phase.COUNTDOWN, Phase.EXPLAINING, Phase.QUARREL} <= seen
