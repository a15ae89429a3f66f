"""The drill on the table: cards show, the answer shows, the next cards show."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout

from halli_qt.bells.messages import Press
from halli_qt.classroom.practice import Learner, Practice, Prize, WholeClass
from halli_qt.flow.session import durations
from halli_qt.rules.activities import Activity
from halli_qt.rules.game import Game
from halli_qt.storage.practice_file import PracticeFile
from halli_qt.storage.pupil import Pupil
from halli_qt.ui.board import strip
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, avatar, column, label, name_label
from halli_qt.ui.games import why
from halli_qt.ui.learn.lesson import LEARNER, Lesson, answer_in_pictures, fresh_table
from halli_qt.ui.learn.plan_screen import Plan
from halli_qt.ui.learn.summary import score, summary

_EMPTY_MS, _GLANCE_MS, _DWELL_MS = 700, 2200, 4500
_SILENCE_MS = 8000


class DrillScreen(Lesson):
    finished = Signal()
    next_wanted = Signal()

    def __init__(
        self,
        context: Context,
        game: Game,
        plan: Plan,
        pupil: Pupil | None = None,
        following: Pupil | None = None,
    ) -> None:
        self._empty = fresh_table(game, plan.cards if plan.whole_class else 4)._replace(over=True)
        super().__init__(context, self._empty, pupil)
        self._game, self._plan, self._following = game, plan, following
        self._pupil = pupil
        self._options = context.settings.choices(game).options
        file = PracticeFile(context.session.folder)
        learner = (
            Learner(pupil.id, file.rounds(), lambda one: file.keep(one.key, one)) if pupil else None
        )
        who = WholeClass(plan.cards, plan.seconds) if plan.whole_class else learner
        activity = Activity.of(game, self._options)
        self.drill = self.practice = Practice(activity, context.session.new_seed(), who)
        self._opened_ns = context.session.clock.now_ns()
        self.lay_out(self.tr("Practice"))
        if pupil:
            self._call(pupil)
        else:
            self._clear()

    @property
    def asking(self) -> bool:
        return self.practice.asking

    def rung(self, press: Press) -> None:
        awaited = not self.asking and self.practice.needs_a_ring
        if self.practice.ring(self._ms(press.t_ns)) or awaited:
            self.hurry()
        super().rung(press)

    def confirm(self) -> None:
        self.practice.attend()
        super().confirm()

    def pause(self, paused: bool) -> None:
        self.practice.disturb()
        super().pause(paused)

    def _ms(self, t_ns: int | None = None) -> float:
        session = self.context.session
        t_ns = session.clock.now_ns() if t_ns is None else t_ns
        return (t_ns - self._opened_ns) * session.speed / 1e6

    def _call(self, pupil: Pupil | None) -> None:
        """By picture, and with time to come to the bell."""
        look, text = self.view.table_scene.looks[LEARNER], self.tr("Ring when you are ready.")

        def content() -> QBoxLayout:
            face, name = avatar(look.avatar, look.colour, 260), name_label(look.name, 44, 480)
            return column(face, name, label(text, "heading", centred=True, wrap=True))

        def hear(press: Press) -> None:
            if self._ms(press.t_ns) >= durations.DEAF:  # the child before may still be ringing
                self.context.sounds.play(Sound.BELL)
                self._clear()

        self.progress.setValue(0)
        self.say(self.tr("Your turn, {0}!").format(pupil.name) if pupil else text)
        ways = [
            Link(self.tr("Start"), "play", self._clear),
            Link(self.tr("Back"), "back", self.back.emit),
        ]
        self.interrupt(content, ways, self.back.emit, hear)

    def _clear(self) -> None:
        """An empty table between positions, so that a late hand answers nothing."""
        self.go_on()
        self.view.hold(self._empty)
        self.progress.setRange(0, self.drill.length)
        self.progress.setValue(len(self.drill.answers))
        reminded = self.context.settings.preferences.reminder
        reminder = strip.reminder(self._game, self._options) if reminded else None
        self.view.table_scene.show_in_strip(reminder)
        self.caption.clear()
        if self.drill.finished:
            self._sum_up()
        else:
            self.offer(Link(self.tr("Next (Enter)"), "next", self.hurry))
            self.later(_EMPTY_MS, self._ask)

    def _ask(self) -> None:
        cards, seconds = self.drill.question.cards, self._plan.seconds
        self.view.hold(
            self._empty._replace(
                face_up=tuple((card,) for card in cards) + self._empty.face_up[len(cards) :]
            )
        )
        self.context.sounds.play(Sound.FLIP)
        self.say(self.tr("Ring or not?"))
        whole_class = self._plan.whole_class
        reveal = self.tr("Show the answer (Enter)") if whole_class else self.tr("No ring (Enter)")
        self.offer(Link(reveal, "next", self._by_hand))
        self.practice.show(self._ms())
        self.later(seconds and self.practice.time_ms, self._answer)

    def _answer(self) -> None:
        self.practice.reveal(self._ms())
        (cards, reading, _), right = self.drill.question, self.practice.answers[-1].right

        def decorate() -> None:
            self.view.animations.light(reading)
            if right is not None:
                self.view.sign(LEARNER, "icons/check" if right else "icons/cross")

        self.view.hold(self.view.table_scene.table, decorate)
        self.view.tell(answer_in_pictures(self._game, reading, cards))
        advice = self.tr("Ring! {0}") if reading.calls else self.tr("Do not ring. {0}")
        self.say(advice.format(why(self._game, reading, cards)))
        if right is not None:
            self.context.sounds.play(Sound.of_seat(LEARNER) if right else Sound.MISTAKE)
        if self._plan.whole_class and right is not False:
            self.offer(
                Link(self.tr("We knew it (Enter)"), "check", partial(self._note, True)),
                Link(self.tr("Bring it back"), "again", partial(self._note, False)),
            )
        else:
            self.offer(Link(self.tr("Next (Enter)"), "next", self._by_hand))
        if self._plan.seconds and self.practice.needs_a_ring:
            self.later(_SILENCE_MS, self._note_or_wait)
            return
        dwell = not right or self._plan.whole_class or self.context.settings.preferences.spoken
        ms = _DWELL_MS if dwell else _GLANCE_MS
        self.later(ms if self._plan.seconds else None, self._note)

    def _by_hand(self) -> None:
        self.hurry()
        self.practice.attend()

    def _note_or_wait(self) -> None:
        if self.practice.needs_a_ring:
            self.practice.forget_silence()
            self._call(self._pupil)
        else:
            self._note()

    def _note(self, teachers_word: bool | None = None) -> None:
        self.later(None, None)
        self.practice.note(teachers_word)
        self._clear()

    def _sum_up(self) -> None:
        if self.practice.prize is not Prize.NONE:
            self.context.sounds.play(Sound.FANFARE)
        self.say(score(self.practice))
        ways = [
            Link(self.tr("Another round"), "again", self._another_round),
            Link(self.tr("Done"), "check", self.finished.emit),
        ]
        if self._following:
            ways.insert(0, Link(self.tr("Next child"), "next", self.next_wanted.emit))
        self.interrupt(partial(summary, self._game, self.practice), ways, self.finished.emit)

    def _another_round(self) -> None:
        self.practice.start_another_round()
        self._clear()
