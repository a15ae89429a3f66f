"""Practice, with the host's controls round it or for a child alone."""

from time import perf_counter_ns

from PySide6.QtCore import QCoreApplication, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from halli_qt.flow.lessons.views import LEARNER, PracticeView
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.practice import PracticeProgramme
from halli_qt.flow.session import Session
from halli_qt.ui.common import theme
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, button, column
from halli_qt.ui.games import why
from halli_qt.ui.games.activities import activity_title
from halli_qt.ui.learn.lesson import LessonScreen
from halli_qt.ui.learn.practice_board import PracticeBoard

translate = QCoreApplication.translate


class PracticeScreen(LessonScreen):
    def __init__(self, context: Context, practice: PracticeProgramme) -> None:
        super().__init__(context, practice, activity_title(practice.activity))
        self._practice = practice
        self.board = PracticeBoard(context, practice, context.sounds)
        self.lay_out(self.board)
        self.follow(practice.shown, self._show)

    def preview(self) -> QWidget:
        return PracticeBoard(self._context, self._practice, None)

    def _show(self, view: PracticeView) -> None:
        self.say(_words(self._practice, view))
        self.offer(self._ways_on(view))

    def _ways_on(self, view: PracticeView) -> list[Link]:
        practice, onward = self._practice, Command.NEXT_STEP
        if view.phase is Phase.CALLING_CHILD:
            return [self.link(self.tr("Start"), "play", onward)]
        if view.phase is Phase.ROUND_OVER:
            following = Link(self.tr("Next child"), "next", practice.call_next_child)
            again = self.link(self.tr("Another round"), "again", Command.REPEAT)
            ways = [again, Link(self.tr("Done"), "check", self.back.emit)]
            return [following, *ways] if practice.has_next_child else ways
        if view.phase is Phase.QUESTION and practice.whole_class:
            return [self.link(self.tr("Show the answer (Enter)"), "next", onward)]
        if view.phase is Phase.QUESTION:
            return [self.link(self.tr("No ring (Enter)"), "next", onward)]
        if self._context.session.can(Command.REPEAT):
            knew = self.link(self.tr("We knew it (Enter)"), "check", onward)
            return [knew, self.link(self.tr("Bring it back"), "again", Command.REPEAT)]
        return [self.link(self.tr("Next (Enter)"), "next", onward)]


class ChildPracticeScreen(Screen):
    """It has nothing to read and no controls, and `back` must lead somewhere harmless."""

    hears_keys = True

    def __init__(self, context: Context, practice: PracticeProgramme) -> None:
        super().__init__()
        self._context, self._practice, self._said = context, practice, ""
        self.board = PracticeBoard(context, practice, context.sounds)
        self.setLayout(column(self.board))
        # For a child who has tapped another's picture.
        self._not_me = button(translate("Screen", "Back"), self.back.emit, "back", "quiet", True)
        self._not_me.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._not_me.setParent(self)
        self._lock = context.window.lock.opener()
        self._lock.setParent(self)
        self.follow(practice.shown, self._show)
        self.follow(practice.rang, lambda: context.sounds.play(Sound.BELL))
        self.follow(practice.ended, self.back.emit)

    def take_over(self, _session: Session) -> None:
        self._practice.go_on()

    def retire(self) -> None:
        super().retire()
        self._practice.close()

    def confirm(self) -> None:
        """Enter rings, as any other key does."""
        self._context.session.tap(perf_counter_ns(), LEARNER)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._not_me.setIconSize(QSize(theme.px(48), theme.px(48)))
        self._not_me.setGeometry(theme.px(16), theme.px(16), theme.px(76), theme.px(64))
        self._lock.setGeometry(self._not_me.geometry())

    def _show(self, view: PracticeView) -> None:
        self._not_me.setVisible(view.phase is Phase.CALLING_CHILD)
        self._lock.setVisible(self._not_me.isHidden() and not self._context.session.hosted)
        if (words := _words(self._practice, view)) != self._said:
            self._said = words
            self._context.sounds.say(words)


def _words(practice: PracticeProgramme, view: PracticeView) -> str:
    if view.phase is Phase.CALLING_CHILD:
        ready = translate("Practice", "Ring when you are ready.")
        turn = translate("Practice", "Your turn, {0}!")
        return f"{turn.format(practice.pupil.name)} {ready}" if practice.pupil else ready
    if view.prize:
        judged = [one.right for one in view.answers if one.right is not None]
        score = translate("Practice", "{0} right out of {1}").format(sum(judged), len(judged))
        return score if judged else translate("Practice", "The round is over")
    if view.answer:
        cards, reading, _ = view.answer.question
        ring = translate("Practice", "Ring! {0}")
        advice = ring if reading.calls else translate("Practice", "Do not ring. {0}")
        return advice.format(why(practice.activity.game, reading, cards))
    return translate("Practice", "Ring or not?") if all(view.cards) else ""
