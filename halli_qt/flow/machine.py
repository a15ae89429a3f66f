"""Builds a `QStateMachine` from a chart, and feeds it one event at a time."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtStateMachine import QAbstractTransition, QSignalTransition, QState, QStateMachine

from halli_qt import error_log
from halli_qt.flow.clock import Clock
from halli_qt.flow.phases import Command, Fact, Phase

Trigger = Fact | Command | Phase  # a phase stands for the wish to begin that activity


class State(NamedTuple):
    """Its functions are methods of the activity. The first of `inside` is where it begins."""

    phase: Phase
    enter: Callable[[Any], float | None] | None = None  # may ask for `TIME_UP` after so many ms
    leave: Callable[[Any], None] | None = None
    inside: tuple["State", ...] = ()


class Transition(NamedTuple):
    """The innermost phase is asked first, and within it the first transition that fits."""

    source: Phase
    trigger: Trigger | None  # None: as soon as its guard holds
    target: Phase | None = None  # None: the phase stays
    guard: Callable[..., bool] | None = None
    action: Callable[..., object] | None = None


class ImpossibleError(Exception):
    """The chart has no transition for an event."""


class Machine(QStateMachine):
    strict = False  # tests raise where play goes on

    entering = Signal(object)  # an innermost Phase, before its own work
    rested = Signal()  # every event has been dealt with

    def __init__(
        self, top: State, transitions: Iterable[Transition], clock: Clock, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.phase = top.phase
        self.activity: Any = None
        self.states: dict[Phase, QState] = {}
        self._clock = clock
        self._active: set[Phase] = set()
        self._news = False
        self._timer = clock.timer(self, partial(self.report, Fact.TIME_UP))
        self._queue: deque[Callable[[], object]] = deque()
        self._afterwards: deque[Callable[[], object]] = deque()
        self._busy = False
        self._details: tuple[object, ...] | None = None  # of an event that is still to be taken
        self._triggers: defaultdict[Trigger, _Trigger] = defaultdict(lambda: _Trigger(self))
        self.setInitialState(self._build(top, self))
        self._ways: dict[Trigger | None, list[Transition]] = {}
        for transition in transitions:
            self._ways.setdefault(transition.trigger, []).append(transition)
            self._add(transition)
        self._sources = {key: {way.source for way in ways} for key, ways in self._ways.items()}
        self.start()
        # The machine starts through a posted call, and would miss an event that came before it.
        QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    @property
    def real_ms_left(self) -> int:
        """Until `TIME_UP`; negative if none is due."""
        return self._timer.remainingTime()

    def is_in(self, phase: Phase) -> bool:
        return phase in self._active

    def accepts(self, trigger: Trigger, *details: object) -> bool:
        if self._sources[trigger].isdisjoint(self._active):  # most are, and all are asked often
            return False
        ways, active = self._ways[trigger], self._active
        return any(one.source in active and self._permits(one, details) for one in ways)

    def report(self, trigger: Trigger, *details: object) -> None:
        self._run(partial(self._deliver, trigger, details))

    def begin(self, phase: Phase, activity: object) -> None:
        """The old activity sees its phases end, and the new one sees its own begin."""
        self._run(
            partial(self._deliver, Fact.LEFT, ()),
            partial(setattr, self, "activity", activity),
            partial(self._deliver, phase, ()),
        )

    def afterwards(self, work: Callable[[], object]) -> None:
        """For an action that leads to another activity, which cannot begin in mid-transition."""
        self._afterwards.append(work)

    def _build(self, state: State, parent: QState) -> QState:
        self.states[state.phase] = built = QState(parent)
        built.setObjectName(state.phase.name)
        built.entered.connect(partial(self._enter, state))
        built.exited.connect(partial(self._leave, state))
        if inside := [self._build(one, built) for one in state.inside]:
            built.setInitialState(inside[0])
        return built

    def _add(self, way: Transition) -> None:
        def details() -> tuple[object, ...]:
            return (way.trigger and self._details) or ()

        def take() -> None:
            given = details()
            if way.trigger:
                self._details = None
            if way.action:
                way.action(self.activity, *given)

        built: QAbstractTransition
        if way.trigger and not way.guard:  # Qt tests this kind without calling into Python
            built = QSignalTransition(self._triggers[way.trigger].came)
        else:
            built = _Guarded(self._triggers[way.trigger].came) if way.trigger else _Automatic()
            built.permitted = lambda: self._permits(way, details())
        built.triggered.connect(take)
        if way.target:
            built.setTargetState(self.states[way.target])
        # A way from a phase to one inside it must not leave and enter the outer one.
        built.setTransitionType(QAbstractTransition.TransitionType.InternalTransition)
        self.states[way.source].addTransition(built)

    def _permits(self, way: Transition, details: tuple[object, ...]) -> bool:
        return way.guard is None or way.guard(self.activity, *details)

    def _run(self, *steps: Callable[[], object]) -> None:
        self._queue += steps
        if self._busy:
            return
        self._busy, was_running = True, self.is_in(Phase.RUNNING)
        try:
            while self._queue:
                self._queue.popleft()()
        finally:
            self._busy = False
        # A mark comes within milliseconds, so the news can wait for it and spare that frame.
        awaits_mark = was_running and self.phase in (Phase.AWAITING_MARK, Phase.COLLECTING)
        if self._news and not awaits_mark:
            self._news = False
            self.rested.emit()
        while self._afterwards:
            self._afterwards.popleft()()

    def _deliver(self, trigger: Trigger, details: tuple[object, ...]) -> None:
        # A roomful of hands must not have every screen ask again what the host can do.
        self._news |= not (trigger in (Fact.PRESSED, Fact.RANG) and self.is_in(Phase.RUNNING))
        self._details = details
        self._triggers[trigger].came.emit()
        if self._details is not None:
            self._details, error = None, ImpossibleError(f"{trigger} in {self.phase}")
            if self.strict:
                raise error
            error_log.write(error)

    def _enter(self, state: State) -> None:
        self._active.add(state.phase)
        self._news = True
        if not state.inside:
            self.phase = state.phase
            self.entering.emit(state.phase)
        if state.enter and (ms := state.enter(self.activity)) is not None:
            self._timer.start(self._clock.real_ms(ms))

    def _leave(self, state: State) -> None:
        self._active.remove(state.phase)
        self._timer.stop()
        if state.leave:
            state.leave(self.activity)


class _Trigger(QObject):
    came = Signal()


class _Guarded(QSignalTransition):
    permitted: Callable[[], bool]

    def eventTest(self, event: QEvent) -> bool:
        return super().eventTest(event) and self.permitted()


class _Automatic(QAbstractTransition):
    """Qt offers it an empty event after every step."""

    permitted: Callable[[], bool]

    def eventTest(self, _event: QEvent) -> bool:
        return self.permitted()

    def onTransition(self, _event: QEvent) -> None:
        """Qt requires it. The action is connected to `triggered`."""
