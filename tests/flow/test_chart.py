"""The chart itself. `HALLI_QT_REDRAW=1 pytest` on this file redraws it in the docs."""

import os
import re
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QEvent

from halli_qt.flow import chart
from halli_qt.flow.machine import ImpossibleError, Machine
from halli_qt.flow.session import Command, PauseReason, Phase
from halli_qt.rules.bots import Level
from halli_qt.rules.games import GAMES
from tests.support.headless import BUZZ_SET, KIT

DOC = Path(__file__).parents[2] / "docs/contributors/architecture.md"


def diagram(machine):
    """Nesting and arrows come from Qt's own objects, and the labels from the chart's rows."""

    def name(state):
        return state.objectName().lower()

    def nested(state, indent):
        inside = [one for one in machine.states.values() if one.parentState() is state]
        yield f"{indent}[*] --> {name(state.initialState())}"
        for one in inside:
            if one.initialState():
                yield f"{indent}state {name(one)} {{"
                yield from nested(one, indent + "  ")
                yield f"{indent}}}"
            elif one is not state.initialState():
                yield f"{indent}{name(one)}"

    lines = ["stateDiagram-v2", *nested(machine.states[Phase.SESSION], "  ")]
    for phase, state in machine.states.items():
        rows = [row for row in chart.TRANSITIONS if row.source is phase]
        for row, built in zip(rows, state.transitions(), strict=True):
            if built.targetState() and phase is not Phase.SESSION:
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


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_the_table_ends_as_its_record_replays(headless, qapp, seed):
    host, random, game = headless(), Random(seed), list(GAMES.values())[seed % 3]
    session, seen = host.session, set()
    host.join(game, host.buzz(1), host.hit(38), host.key(2))
    session.lineup.add_bot(Level.ADULT)
    session.do(Command.START)
    plain = (Command.PAUSE, Command.CARRY_ON)
    asking = (Command.ASK_TO_STOP, Command.ASK_TO_LEAVE)
    deeds = {
        lambda: host.let_pass(random.choice((1, 5, 200, 1500))): 50,
        lambda: host.press(host.buzz(1, random.choice((0, 0, 40)))): 2,
        lambda: host.press(host.hit(38), host.key(2)): 1,
        lambda: session.can(one := random.choice(plain)) and session.do(one): 4,
        lambda: session.can(Command.CARRY_ON) and session.do(Command.CARRY_ON): 8,
        lambda: session.can(one := random.choice(asking)) and session.do(one): 0.5,
        lambda: session.can(Command.GO_BACK) and session.do(Command.GO_BACK): 8,
        lambda: host.bells.plug(*random.sample((BUZZ_SET, KIT), random.randint(1, 2))): 0.5,
        lambda: session.note(PauseReason.HIDDEN, random.random() < 0.3): 0.5,
    }
    for deed in random.choices(list(deeds), list(deeds.values()), k=1500):
        deed()
        assert not (host.match.clock.running and session.pause_reasons)
        assert session.is_in(Phase.RUNNING) or not host.match.clock.running
        seen.add(session.phase)
        if session.phase is Phase.OVER and random.random() < 0.3:
            assert host.replayed().table == host.table
            session.quick_game.play_again(host.match.record)
            qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    if session.can(Command.STOP):
        session.do(Command.STOP)
    host.until_phase(Phase.OVER)
    assert host.replayed().table == host.table == host.screen
    assert {Phase.PAUSED, Phase.COUNTDOWN, Phase.EXPLAINING, Phase.LIFTING} <= seen
