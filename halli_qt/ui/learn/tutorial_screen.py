"""Shows the tutorial on the table, in a way that needs no reading."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from halli_qt import avatars
from halli_qt.bells.messages import Kind
from halli_qt.flow import durations
from halli_qt.flow.lessons.views import LEARNER, TutorialView
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.tutorial import TutorialProgramme
from halli_qt.rules.options import Severity
from halli_qt.storage.record import Player
from halli_qt.ui.board import strip
from halli_qt.ui.board.seat import looks_of
from halli_qt.ui.board.still_table import StillTable
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.pictograms import THEN
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link
from halli_qt.ui.games import why
from halli_qt.ui.learn.controls import ScenePreview
from halli_qt.ui.learn.lesson import LessonScreen, answer_in_pictures
from halli_qt.ui.learn.tutorial_hand import TutorialHand


class TutorialScreen(LessonScreen):
    practice_wanted = Signal()

    def __init__(self, context: Context, tutorial: TutorialProgramme) -> None:
        super().__init__(
            context, tutorial, QCoreApplication.translate("TutorialScreen", "Tutorial")
        )
        self._game, self._options = tutorial.activity.game, tutorial.activity.options
        self._sounds, table = context.sounds, tutorial.opening_table
        others = [Player(avatars.name_of(one), one) for one in avatars.AVATARS[1 : len(table.draw)]]
        you = Player(self.tr("You"), avatars.AVATARS[0])
        self.view = StillTable(context, looks_of([you, *others]), table)
        self.view.table_scene.options = self._options
        calm = context.settings.preferences.reduced_motion
        self._guide = TutorialHand(self.view.table_scene, calm)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Progress"))
        self.shown: TutorialView | None = None
        self.lay_out(self.progress, self.view)
        self.view.bell_tapped.connect(self._tap)
        self.view.seat_tapped.connect(self._tap)
        self.follow(tutorial.shown, self._show)
        self.follow(tutorial.rang, lambda: self.view.animations.ring(LEARNER))
        self.follow(context.session.devices_changed, self._show_bells)

    @property
    def bells(self) -> list[Kind]:
        """The kind that was last pressed, or until then those that are plugged in."""
        if self.shown and self.shown.bell:
            return [self.shown.bell]
        session = self._context.session
        kinds = {one.kind for one in session.devices.devices if not one.problem}
        if any(one.connected for one in session.phones.known):
            kinds.add(Kind.PHONE)
        return [kind for kind in Kind if kind in kinds] or [Kind.KEY]

    def preview(self) -> QWidget:
        return ScenePreview(self.view.table_scene)

    def _tap(self, t_ns: int, *_where: object) -> None:
        self._context.session.tap(t_ns, LEARNER)

    def _show(self, view: TutorialView) -> None:
        before, self.shown = self.shown, view
        self.progress.setRange(0, view.steps)
        self.progress.setValue(view.step)
        if before is None or before.bell is not view.bell:
            self._guide.hold(self.bells[0])
        if before and before.phase is Phase.CARD_LIFTED and before.table != view.table:
            self._sounds.play(Sound.FLIP)
        if before is None or (before.phase, before.step) != (view.phase, view.step):
            self._act_out(view)
        if view.phase is Phase.TUTORIAL_OVER:
            done = Link(self.tr("Done"), "check", self.back.emit)
            practise = Link(self.tr("Practise"), "target", self.practice_wanted.emit)
            self.offer([practise, done, self.link(self.tr("Again"), "again", Command.REPEAT)])
        else:
            onward = self.link(self.tr("Next (Enter)"), "next", Command.NEXT_STEP)
            self.offer([onward], [self.link(self.tr("One step back"), "undo", Command.REPEAT)])

    def _act_out(self, view: TutorialView) -> None:
        table, guide = view.table, self._guide
        match view.phase:
            case Phase.RESTING_HANDS:
                self.view.hold(table, guide.show_where_hands_rest)
                self.say(
                    self.tr("While you wait, rest your hand beside your cards, not on the bell.")
                )
            case Phase.TRYING_BELL:
                self.view.hold(table, guide.reach_for_the_bell)
                self._show_bells()
            case Phase.BELL_TRIED:
                guide.rest()
            case Phase.CARD_LIFTED:
                self.view.animations.lift(table.turn)
            case Phase.PROMPTED:
                self._explain(view, guide.reach_for_the_bell)
                self.say(view.text or why(self._game, view.reading, table.visible))
            case Phase.HOLDING_BACK if view.text:
                self._explain(view, guide.rest)
                self.say(view.text)
            case Phase.BEFORE_CARD | Phase.UNPROMPTED | Phase.HOLDING_BACK:
                self._lay(view)
            case Phase.REWARDED:
                self.say(self.tr("You win the cards!"))
                self._sounds.play(Sound.of_seat(LEARNER))
                self._settle(view, LEARNER)
            case Phase.WAIT_JUDGED:
                self._judge_wait(view)
            case Phase.BLUNDER:
                self._show_blunder(view)
            case Phase.TUTORIAL_OVER:
                self.view.hold(table, guide.show_trophy)
                self._sounds.play(Sound.FANFARE)
                self.say(self.tr("Whoever has the most cards at the end wins. You are ready!"))

    def _show_bells(self) -> None:
        self._guide.hold(self.bells[0])
        if self.shown and self.shown.phase is Phase.TRYING_BELL:
            icons = [pictograms.Picture(f"icons/{kind_of(kind).icon}") for kind in self.bells]
            self.view.tell([*icons, THEN, pictograms.BELL])
            self.say(kind_of(self.bells[0]).invitation)

    def _lay(self, view: TutorialView) -> None:
        self.view.hold(view.table, self._guide.rest)
        self.view.table_scene.show_in_strip(strip.reminder(self._game, self._options))
        self.say("" if view.text else self.tr("Now you. Ring, or wait?"))

    def _explain(self, view: TutorialView, guide: Callable[[], None], lit: bool = True) -> None:
        def decorate() -> None:
            if lit:
                self.view.animations.light(view.reading)
            guide()

        self.view.hold(view.table, decorate)
        self.view.tell(answer_in_pictures(self._game, view.reading, view.table.visible))

    def _judge_wait(self, view: TutorialView) -> None:
        """The cards turn red only if the learner was wrong."""
        self._explain(view, self._guide.rest, lit=view.rang)
        self.view.sign(LEARNER, "icons/cross" if view.rang else "icons/check")
        if view.rang:
            self._sounds.play(Sound.MISTAKE)
            self.say(why(self._game, view.reading, view.table.visible))
        else:
            self.say(self.tr("Well waited!"))

    def _show_blunder(self, view: TutorialView) -> None:
        if self._options.penalty is Severity.SLEEP:
            self.say(self.tr("Oops! A wrong ring puts the bell to sleep until someone wins."))
        else:
            self.say(self.tr("Oops! Ringing at the wrong time costs cards."))
        self._sounds.play(Sound.BELL)
        self._sounds.play(Sound.MISTAKE)
        self._settle(view, view.table.seats[-1])

    def _settle(self, view: TutorialView, seat: int) -> None:
        animations = self.view.animations
        self._explain(view, self._guide.rest, lit=False)
        self.view.sign(seat, "icons/check" if view.reading.calls else "icons/cross")
        animations.light(view.reading)
        animations.ring(seat)
        animations.move(view.moves, view.after, 1.5 * durations.MOVE, durations.EXPLAIN_WIN)
