"""What the tutorial and practice share as programmes."""

from typing import Any

from PySide6.QtCore import Signal

from halli_qt.flow.lessons.step import LessonStep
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
        self.view: Any = None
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

    def _begin(self, phase: Phase, step: LessonStep) -> None:
        self._step = None  # until it has begun
        self._step, self.view = self._session.begin(phase, step), None
        step.rang.connect(self.rang)
        self._publish()

    def _publish(self) -> None:
        session = self._session
        is_under_way = session.is_in(Phase.TUTORIAL) or session.is_in(Phase.PRACTICE)
        if self._step and is_under_way and (view := self._step.view) != self.view:
            self.view = view
            self.shown.emit(view)

    def _is_hidden(self) -> bool:
        return PauseReason.HIDDEN in self._session.pause_reasons
