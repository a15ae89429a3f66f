"""What the tutorial and practice share as programmes."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from halli_qt.flow.lessons.step import LessonStep
from halli_qt.flow.machine import Machine
from halli_qt.flow.pauses import PauseReason
from halli_qt.flow.phases import Phase
from halli_qt.flow.programme import Programme
from halli_qt.flow.session import Session


class LessonProgramme(Programme):
    """It can run inside another programme, such as a workshop, which then goes on afterwards."""

    shown = Signal(object)  # the step's frozen view, whenever it has changed
    rang = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._step: LessonStep | None = None
        self._view: object = None
        session.changed.connect(self._publish)
        if session.programme is None or isinstance(session.programme, LessonProgramme):
            session.run(self)
        else:
            self.setParent(session)

    def close(self) -> None:
        self._step = None
        if self._session.programme is self:
            self._session.run(None)
        else:
            self.deleteLater()

    def _begin(self, phase: Phase, make_step: Callable[[Machine], LessonStep]) -> None:
        self._step = None
        self._step = self._session.take_step(phase, make_step)
        self._step.rang.connect(self.rang)
        self._view = None
        self._publish()

    def _publish(self) -> None:
        session = self._session
        is_under_way = session.is_in(Phase.TUTORIAL) or session.is_in(Phase.PRACTICE)
        if self._step and is_under_way and (view := self._step.view) != self._view:
            self._view = view
            self.shown.emit(view)

    def _is_hidden(self) -> bool:
        return PauseReason.HIDDEN in self._session.pause_reasons
