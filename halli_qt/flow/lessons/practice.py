"""Runs rounds of practice: the cards show, the answer shows, and the next cards show."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from halli_qt.bells.messages import Press
from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.flow.lessons.step import LessonStep
from halli_qt.flow.lessons.views import PracticeView
from halli_qt.flow.phases import Fact, Phase
from halli_qt.rules.reading import Visible

if TYPE_CHECKING:  # the chart loads this file before the first screen
    from halli_qt.classroom.practice import Practice

_FACE_DOWN_MS, _GLANCE_MS, _DWELL_MS = 700, 2200, 4500
_SILENCE_MS = 8000  # after a missed call, before the child is taken to have gone
_AWAY_MS, _RESULT_MS = 60_000, 20_000  # before a practice with no adult ends by itself


class PracticeStep(LessonStep):
    def __init__(
        self,
        clock: Clock,
        is_hidden: Callable[[], bool],
        practice: "Practice",
        *,
        calls_first: bool,
        spoken: Callable[[], bool],
        end_alone: Callable[[], object] | None,
    ) -> None:
        """With `end_alone`, no adult is there, and it ends after one round or a long silence."""
        super().__init__(clock, is_hidden)
        self._practice, self._spoken, self._end_alone = practice, spoken, end_alone
        self._must_call = calls_first
        self._revealed = self._prompted = False
        self._deaf_until = 0.0

    @property
    def view(self) -> PracticeView:
        practice, phase = self._practice, self.machine.phase
        cards: Visible = practice.question.cards
        if not (practice.asking or self._revealed):
            cards = (*practice.staying, *(None for _ in cards[len(practice.staying) :]))
        answer = practice.answers[-1] if self._revealed else None
        prize = practice.prize if phase is Phase.ROUND_OVER else None
        ends = prize is not None and self.is_alone()
        answers = tuple(practice.answers)
        return PracticeView(phase, cards, answer, answers, practice.length, prize, ends)

    # Guards

    def needs_no_call(self) -> bool:
        return not self._must_call

    def is_finished(self) -> bool:
        return self._practice.finished

    def needs_a_ring(self) -> bool:
        return self._practice.needs_a_ring

    def is_alone(self) -> bool:
        return self._end_alone is not None

    def may_go_on_asking(self) -> bool:
        return self.may_go_on() and self._practice.asking

    def may_go_on_answering(self) -> bool:
        return self.may_go_on() and self._revealed

    def teacher_judges(self) -> bool:
        return bool(self._practice.whole_class) and self._practice.answers[-1].right is not False

    # Entering a phase, which gives how long it lasts

    def call_child(self) -> float | None:
        self._deaf_until = self._ms() + durations.STILL  # the child before may still be ringing
        return _AWAY_MS * self._practice.patience if self.is_alone() else None

    def turn_cards_down(self) -> float:
        """A late hand then answers nothing."""
        self._deaf_until = 0
        return _FACE_DOWN_MS

    def ask(self) -> float | None:
        self._practice.show(self._ms())
        return self._practice.time_ms

    def show_answer(self) -> float | None:
        practice = self._practice
        if practice.whole_class:
            return practice.whole_class.seconds and _DWELL_MS
        is_clear = self._prompted or (practice.answers[-1].right and not self._spoken())
        return _GLANCE_MS if is_clear else _DWELL_MS

    def wait_for_ring(self) -> float:
        self._prompted = True
        return _SILENCE_MS * self._practice.patience

    def show_result(self) -> float | None:
        self._deaf_until = self._ms() + durations.RESULTS
        return _RESULT_MS * self._practice.patience if self.is_alone() else None

    # Actions

    def hear(self, press: Press) -> None:
        was_asking, ends_question = self._practice.asking, self._practice.ring(self._ms(press))
        self.rang.emit()
        if ends_question or not (was_asking or self._ms(press) < self._deaf_until):
            self.machine.report(Fact.RANG)

    def reveal(self) -> None:
        self._practice.reveal(self._ms())
        self._revealed = True

    def reveal_by_hand(self) -> None:
        self.reveal()
        self._practice.attend()

    def note(self, teachers_word: bool | None = None) -> None:
        self._practice.note(teachers_word)
        self._revealed = self._prompted = False

    def note_by_hand(self) -> None:
        self._practice.attend()
        self.note(True)

    def bring_back(self) -> None:
        self.note(False)

    def forget_silence(self) -> None:
        self._practice.forget_silence()
        self._must_call, self._revealed, self._prompted = True, False, False

    def start_another_round(self) -> None:
        self._practice.start_another_round()

    def end(self) -> None:
        assert self._end_alone
        self.machine.afterwards(self._end_alone)
