"""A real game, stacked so that every card calls for the bell, and what it makes of presses."""

from halli_qt.avatars import AVATARS
from halli_qt.bells.messages import Kind
from halli_qt.flow.input.bell_input import BellInput
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.phases import Command, Phase
from halli_qt.flow.programmes.quick_game import GamePlan, QuickGame
from halli_qt.rules.games import CLASSIC
from halli_qt.rules.outcomes import Verdict
from halli_qt.rules.setup import Setup
from halli_qt.storage.record import FlipMode, Pacing
from tests.benchmarks.races.sender import Stroke
from tests.benchmarks.races.waiting import BrokenRunError, wait_until

# Game time runs fast, which shortens the waits between races. Stamps do not depend on it.
SPEED = 1000
_FIVE = next(card for card in CLASSIC.deck if CLASSIC.read((card,), CLASSIC.defaults).calls)
_PACING = Pacing(CLASSIC.pace_ms, FlipMode.HOST, time_limit_ms=None)


class StackedGame:
    def __init__(self, session):
        self.session = session
        self.presses, self.decisions = [], []  # since the last flip
        session.findChild(BellInput).pressed.connect(self._note_press)

    def seat(self, sender, bells):
        """Gives each seat a (device, controls), and learns their names by pressing them."""
        seats = []
        for avatar, (device, controls) in zip(AVATARS, bells, strict=False):
            presses = [self._press(sender, device, control) for control in controls]
            zones = tuple(Control(press.device, press.control) for press in presses)
            bell = Binding.of(presses[0])._replace(controls=zones)
            seats.append(Seat(Person("", avatar), Place(bell)))
        self.session.lineup.reseat(Seating(len(seats)), seats)

    def new_record(self, seed=0, first=0):
        seats = len(self.session.lineup.seats)
        piles = ((_FIVE,) * (len(CLASSIC.deck) // seats),) * seats
        setup = Setup(CLASSIC, piles, CLASSIC.defaults, first, seed)
        return self.session.new_record(setup, _PACING, "ABCDEF"[:seats])

    def play(self):
        """Starts a quick game, which the window shows."""
        seats, record = list(self.session.lineup.seats), self.new_record()
        programme = QuickGame(self.session, GamePlan(CLASSIC))
        for seat in seats:
            self.session.room.arrive(seat.person)
        programme.seat(seats)
        programme.play(record)

    def follow(self, game):
        game.decided.connect(self._note_decision)

    @property
    def at_rest(self):
        if holds := self.session.pause_reasons:
            raise BrokenRunError(f"the game paused ({', '.join(holds)})")
        return self.session.phase is Phase.WATCHING

    @property
    def shows_five(self):
        return self.at_rest and any(self.session.game.match.shown_table.visible)

    @property
    def winner(self):
        """The seat that was announced, if the round had one verdict and that was a win."""
        verdicts = [decision.verdict for decision in self.decisions]
        return self.decisions[0].seat if verdicts == [Verdict.WON] else None

    def stamp_of(self, seat):
        action_of = self.session.lineup.action_of
        return next((one.t_ns for one in self.presses if action_of(one).seat == seat), None)

    def flip(self):
        self.presses, self.decisions = [], []
        if not self.shows_five:  # it still does after a race of which nothing arrived
            self.session.do(Command.NEXT_CARD)

    def _press(self, sender, device, control):
        self.presses.clear()
        sender.order([Stroke(device, [control])])
        wait_until(lambda: self.presses, f"control {control} of device {device} to be heard")
        sender.answer()
        return self.presses[0]

    def _note_press(self, press):
        if press.kind is not Kind.PHONE:
            self.presses.append(press)

    def _note_decision(self, decision, *_durations):
        self.decisions.append(decision)


def show_fives(games):
    wait_until(lambda: all(game.at_rest for game in games), "the round to end")
    for game in games:
        game.flip()
    wait_until(lambda: all(game.shows_five for game in games), "a card to be turned")
