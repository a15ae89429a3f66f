"""The state chart: the phases, their timers, and the ways from one to the next."""

from enum import StrEnum

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtStateMachine import QState, QStateMachine


class Phase(StrEnum):
    IDLE = "idle"
    JOINING = "joining"
    DEALING = "dealing"
    WATCHING = "watching"
    FLIPPING = "flipping"
    JUDGING = "judging"
    AWARDING = "awarding"
    PENALTY = "penalty"
    LAST_ROUND = "last-round"
    PAUSED = "paused"
    COUNTDOWN = "countdown"
    OVER = "over"


class PhaseState(QState):
    """A phase with a timer that cannot outlive it."""

    wanted = Signal()

    def __init__(self, phase: Phase, parent: QState) -> None:
        super().__init__(parent)
        self.setObjectName(phase)
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)

    def onExit(self, _event: QEvent) -> None:
        self.timer.stop()


_P = Phase
IN_PLAY = (_P.DEALING, _P.WATCHING, _P.FLIPPING, _P.JUDGING, _P.AWARDING, _P.PENALTY, _P.LAST_ROUND)

# Each phase, and those from which it can be asked for.
_ASKED_FROM = {
    _P.IDLE: tuple(Phase),
    _P.JOINING: tuple(Phase),
    _P.DEALING: tuple(Phase),
    _P.JUDGING: (*IN_PLAY[1:], _P.PAUSED, _P.COUNTDOWN, _P.OVER, _P.IDLE),
    _P.WATCHING: (_P.JUDGING, _P.WATCHING),
    _P.FLIPPING: (_P.JUDGING, _P.WATCHING),
    _P.AWARDING: (_P.JUDGING,),
    _P.PENALTY: (_P.JUDGING,),
    _P.LAST_ROUND: (_P.JUDGING,),
    _P.OVER: (_P.JUDGING,),
    _P.PAUSED: (*IN_PLAY, _P.COUNTDOWN, _P.IDLE),
    _P.COUNTDOWN: (_P.PAUSED,),
}
# The phases that simply give way to judging when their time is up.
_TIMED = (_P.DEALING, _P.AWARDING, _P.PENALTY, _P.LAST_ROUND, _P.COUNTDOWN)


class Machine(QStateMachine):
    entering = Signal(object)  # Phase: for its own work
    entered_phase = Signal(object)  # for those who look at the result

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.phase = Phase.IDLE
        self.states = {phase: PhaseState(phase, self) for phase in Phase}
        for target, sources in _ASKED_FROM.items():
            for source in sources:
                self.states[source].addTransition(self.states[target].wanted, self.states[target])
        for phase in _TIMED:
            state = self.states[phase]
            state.addTransition(state.timer.timeout, self.states[Phase.JUDGING])
        for state in self.states.values():
            state.entered.connect(self._note_entry)
        self.setInitialState(self.states[Phase.IDLE])

    @property
    def timer(self) -> QTimer:
        return self.states[self.phase].timer

    def go(self, phase: Phase) -> None:
        """Does nothing where the chart has no such way."""
        self.states[phase].wanted.emit()

    def _note_entry(self) -> None:
        self.phase = Phase(self.sender().objectName())
        self.entering.emit(self.phase)
        self.entered_phase.emit(self.phase)
