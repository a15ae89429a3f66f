"""A minute of play on set positions, shown so that it needs no reading."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout

from halli_qt.bells.messages import Kind, Press
from halli_qt.flow.session import durations
from halli_qt.rules import engine
from halli_qt.rules.cards import Card
from halli_qt.rules.game import Game
from halli_qt.rules.games import parse_card
from halli_qt.rules.options import Severity
from halli_qt.rules.reading import Reading
from halli_qt.rules.setup import Setup
from halli_qt.rules.table import MovedTable
from halli_qt.storage.settings import Choices
from halli_qt.ui.board import strip
from halli_qt.ui.common import pictograms
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.pictograms import THEN
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import Link, column, label, picture, row
from halli_qt.ui.games import look_of, why
from halli_qt.ui.games.look import Beat
from halli_qt.ui.learn.lesson import LEARNER, Lesson, answer_in_pictures, fresh_table
from halli_qt.ui.learn.tutorial_hand import TutorialHand

_HANDS_MS, _LOOK_MS, _PRAISE_MS, _FLIP_MS = 6500, 4200, 2400, 650
_HANDS, _BELL, _FIRST_BEAT = range(3)  # the steps

Waits = Iterator[float | None]  # milliseconds, or None for as long as it takes


class TutorialScreen(Lesson):
    """The lesson is one generator, which yields how long to wait. It can begin at any step."""

    again_wanted = Signal()
    practice_wanted = Signal()

    def __init__(self, context: Context, game: Game) -> None:
        chosen = context.settings.choices(game).options
        options = Choices.printed(game).with_sum_of(chosen).options
        seats, self._beats = look_of(game, options).script
        self.table = fresh_table(game, seats)
        super().__init__(context, self.table)
        options = replace(options, penalty=chosen.penalty)
        self._setup = Setup(game, self.table.draw, options)
        self.view.table_scene.options = options
        self._guide = TutorialHand(
            self.view.table_scene, context.settings.preferences.reduced_motion
        )
        self.listening = self._rang = False
        self._counts_from_ns = 0
        self._pressed: Kind | None = None
        self._tables = {_HANDS: self.table}  # as each step began
        self._dealt = False  # whether this step's cards are all on the table
        self.progress.setRange(0, _FIRST_BEAT + len(self._beats))
        self.lay_out(self.tr("Tutorial"), Link(self.tr("One step back"), "undo", self.step_back))
        self.offer(Link(self.tr("Next (Enter)"), "next", self.hurry))
        self._begin_at(_HANDS)
        self._show_bells()
        self.follow(context.session.devices_changed, self._show_bells)

    @property
    def reading(self) -> Reading:
        return self._setup.game.read(self.table.visible, self._setup.options)

    @property
    def bells(self) -> list[Kind]:
        """The kind that was last pressed, or until then those that are plugged in."""
        if self._pressed:
            return [self._pressed]
        session = self.context.session
        kinds = {one.kind for one in session.devices.devices if not one.problem}
        if any(one.connected for one in session.phones.known):
            kinds.add(Kind.PHONE)
        return [kind for kind in Kind if kind in kinds] or [Kind.KEY]

    def count_rings_after(self, ms: float) -> None:
        """A hand that came down sooner was not answering what is on the table."""
        session = self.context.session
        self._counts_from_ns = session.clock.now_ns() + round(ms * 1e6 / session.speed)

    def step_back(self) -> None:
        """Deals the cards that are on the table once more. Before they are, the ones before."""
        step = self.progress.value()
        self.pause(False)
        self._begin_at(step if self._dealt else max(_HANDS, step - 1))

    def rung(self, press: Press) -> None:
        if press.t_ns < self._counts_from_ns:
            return
        super().rung(press)
        if press.kind is not self._pressed:
            self._pressed = press.kind
            self._show_bells()
        if self.listening:
            self._rang = True
            self.hurry()

    def _show_bells(self) -> None:
        self._guide.hold(self.bells[0])
        if self.progress.value() == _BELL:
            self._name_the_bell()

    def _name_the_bell(self) -> None:
        icons = [pictograms.Picture(f"icons/{kind_of(kind).icon}") for kind in self.bells]
        self.view.tell([*icons, THEN, pictograms.BELL])
        text = kind_of(self.bells[0]).invitation
        if not self.caption.text() or not (self._pressed or text == self.caption.text()):
            self.say(text)

    def _begin_at(self, step: int) -> None:
        self.table, self._waits = self._tables[step], self._lesson(step)
        self._resume()

    def _resume(self) -> None:
        self.listening = False
        for ms in self._waits:
            self.later(ms, self._resume)
            break

    def _listen(self, ms: float | None) -> Waits:
        self.listening, self._rang = True, False
        yield ms

    def _lesson(self, first: int) -> Waits:
        steps = [self._show_hands(), self._try_the_bell(), *map(self._play, self._beats)]
        for number, step in enumerate(steps[first:], first):
            self.progress.setValue(number)
            self._tables[number], self._dealt = self.table, False
            yield from step
        self.progress.setValue(self.progress.maximum())
        self._celebrate()

    def _show_hands(self) -> Waits:
        self.view.hold(self.table, self._guide.show_where_hands_rest)
        self.say(self.tr("While you wait, rest your hand beside your cards, not on the bell."))
        yield _HANDS_MS

    def _try_the_bell(self) -> Waits:
        self.view.hold(self.table, self._guide.reach_for_the_bell)
        self.caption.clear()
        self._name_the_bell()
        yield from self._listen(None)
        self._guide.rest()
        yield durations.CUE

    def _play(self, beat: Beat) -> Waits:
        self.view.hold(self.table, self._guide.rest)
        self.view.table_scene.show_in_strip(strip.reminder(self._setup.game, self._setup.options))
        self.say("" if beat.text else self.tr("Now you. Ring, or wait?"))
        for name in beat.cards.split():
            yield _FLIP_MS
            yield from self._flip(parse_card(name))
        self._dealt = True
        self.count_rings_after(self._setup.options.floor_ms)
        yield from self._ring_for(beat) if self.reading.calls else self._sit_out(beat)
        if beat.blunder and self._setup.options.penalty is not Severity.NONE:
            yield from self._show_a_blunder()

    def _flip(self, card: Card) -> Waits:
        table = self.table
        self.view.animations.lift(table.turn)
        yield durations.LIFT
        draw = list(table.draw)
        draw[table.turn] = (card, *draw[table.turn][1:])
        self.table = engine.flip(self._setup, table._replace(draw=tuple(draw))).table
        self.view.hold(self.table, self._guide.rest)
        self.context.sounds.play(Sound.FLIP)

    def _ring_for(self, beat: Beat) -> Waits:
        self._rang = False
        if not beat.text:
            yield from self._listen(_LOOK_MS)
        if not self._rang:
            self._explain(self._guide.reach_for_the_bell)
            self.say(beat.text or why(self._setup.game, self.reading, self.table.visible))
            yield from self._listen(None)
        self.say(self.tr("You win the cards!"))
        self.context.sounds.play(Sound.of_seat(LEARNER))
        yield from self._settle(LEARNER, engine.win(self._setup, self.table, LEARNER), _PRAISE_MS)

    def _sit_out(self, beat: Beat) -> Waits:
        if beat.text:
            self._explain(self._guide.rest)
            self.say(beat.text)
        yield from self._listen(_LOOK_MS)
        self._explain(self._guide.rest)
        self.view.sign(LEARNER, "icons/cross" if self._rang else "icons/check")
        if self._rang:
            self.view.animations.ring(LEARNER)
            self.context.sounds.play(Sound.MISTAKE)
            self.say(why(self._setup.game, self.reading, self.table.visible))
        else:
            self.say(self.tr("Well waited!"))
        yield _LOOK_MS if self._rang else durations.EXPLAIN_WRONG

    def _show_a_blunder(self) -> Waits:
        seat = self.table.seats[-1]
        if self._setup.options.penalty is Severity.SLEEP:
            self.say(self.tr("Oops! A wrong ring puts the bell to sleep until someone wins."))
        else:
            self.say(self.tr("Oops! Ringing at the wrong time costs cards."))
        self.context.sounds.play(Sound.BELL)
        self.context.sounds.play(Sound.MISTAKE)
        yield from self._settle(seat, engine.penalise(self._setup, self.table, seat), _LOOK_MS)

    def _settle(self, seat: int, step: MovedTable, ms: float) -> Waits:
        animations, reading = self.view.animations, self.reading
        self.view.hold(self.table, self._guide.rest)
        self.view.tell(answer_in_pictures(self._setup.game, reading, self.table.visible))
        self.view.sign(seat, "icons/check" if reading.calls else "icons/cross")
        animations.light(reading)
        animations.ring(seat)
        animations.move(step.moves, step.table, 1.5 * durations.MOVE, durations.EXPLAIN_WIN)
        self.table = step.table
        yield ms

    def _explain(self, guide: Callable[[], None]) -> None:
        def decorate() -> None:
            self.view.animations.light(self.reading)
            guide()

        self.view.hold(self.table, decorate)
        self.view.tell(answer_in_pictures(self._setup.game, self.reading, self.table.visible))

    def _celebrate(self) -> None:
        self.view.hold(self.table, self._guide.rest)
        self.context.sounds.play(Sound.FANFARE)
        self.say(self.tr("Whoever has the most cards at the end wins. You are ready!"))
        ways = [
            Link(self.tr("Done"), "check", self.back.emit),
            Link(self.tr("Practise"), "target", self.practice_wanted.emit),
            Link(self.tr("Again"), "again", self.again_wanted.emit),
        ]
        self.interrupt(self._praise, ways, self.back.emit)

    def _praise(self) -> QBoxLayout:
        trophy = row(None, picture("icons/trophy", 200), None)
        praise = label(self.caption.text(), "heading", centred=True, wrap=True)
        return column(trophy, praise, gap=18)
