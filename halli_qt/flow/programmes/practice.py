"""Practice: rounds of "ring or not?" for one child after another, or for a whole class."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtCore import Signal

from halli_qt.classroom.practice import Learner, Practice, WholeClass
from halli_qt.flow.lessons.practice import PracticeStep
from halli_qt.flow.phases import Phase
from halli_qt.flow.programmes.lesson import LessonProgramme
from halli_qt.flow.session import Session
from halli_qt.rules.activities import Activity
from halli_qt.storage.practice_file import PracticeFile, PracticeRound
from halli_qt.storage.pupil import Pupil


class PracticeProgramme(LessonProgramme):
    ended = Signal()  # only when it runs alone

    def __init__(
        self,
        session: Session,
        activity: Activity,
        pupils: Sequence[Pupil] = (),
        whole_class: WholeClass | None = None,
        alone: bool = False,
    ) -> None:
        """The `pupils` take turns, from the first. With none, nothing is stored.

        With `alone`, no adult is there to go on, so it ends by itself.
        """
        super().__init__(session)
        self.activity = activity.under(session.settings.choices(activity.game).options)
        self.whole_class, self.alone, self._pupils = whole_class, alone, list(pupils)
        self._file = PracticeFile(session.folder)
        self._unsaved: dict[str, PracticeRound] = {}
        session.changed.connect(self._save)

    @property
    def pupil(self) -> Pupil | None:
        return self._pupils[0] if self._pupils else None

    @property
    def has_next_child(self) -> bool:
        return len(self._pupils) > 1

    def call_next_child(self) -> None:
        self._pupils.append(self._pupils.pop(0))
        self.go_on()

    def go_on(self) -> None:
        session = self._session
        now = datetime.fromtimestamp(session.clock.calendar_ns() / 1e9)
        step = PracticeStep(
            session.clock,
            self._is_hidden,
            Practice(self.activity, session.new_seed(), self._who(), now),
            calls_first=self.pupil is not None,
            spoken=lambda: session.settings.preferences.spoken,
            end_alone=self.ended.emit if self.alone else None,
        )
        self._begin(Phase.PRACTICE, step)

    def _who(self) -> Learner | WholeClass | None:
        if pupil := self.pupil:
            return Learner(pupil.id, self._file.rounds(), self._note, pupil.more_time)
        return self.whole_class

    def _note(self, practised: PracticeRound) -> None:
        self._unsaved[practised.key] = practised

    def _save(self) -> None:
        """A year's file takes too long to write between a ring and its answer, so it waits."""
        if self._unsaved and not self._session.is_in(Phase.DRILLING):
            rounds, self._unsaved = self._unsaved, {}
            self._file.keep_all(rounds)
