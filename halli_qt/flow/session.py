"""The interface's one door: commands go in, facts come out. It lives as long as the app."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from halli_qt import avatars
from halli_qt.bells.messages import Devices, Kind, Press, Priority, SetPlaying, SetTunings
from halli_qt.bells.tuning import Tuning
from halli_qt.flow import chart
from halli_qt.flow.clock import Clock
from halli_qt.flow.ended_game import EndedGame
from halli_qt.flow.game import GameController
from halli_qt.flow.game_view import GameHandle, GameView
from halli_qt.flow.guest_phones import GuestPhones
from halli_qt.flow.input.bell_input import BellInput
from halli_qt.flow.input.bell_names import BellNames
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.keys import WINDOW_RESOLUTION_MS
from halli_qt.flow.input.lineup import Lineup, Seating, pointer_press
from halli_qt.flow.input.phones import PARTY, PHONE_RESOLUTION_MS, PhoneBells
from halli_qt.flow.input.process import InputProcess
from halli_qt.flow.joining import Joining, Starts
from halli_qt.flow.machine import Machine
from halli_qt.flow.match import Match
from halli_qt.flow.pauses import PauseReason, Pauses
from halli_qt.flow.people import Person, Seat
from halli_qt.flow.phases import Command, Fact, Phase
from halli_qt.flow.phone_views import PhoneViews
from halli_qt.flow.programme import Programme, link_purpose
from halli_qt.flow.readiness import Rematch
from halli_qt.flow.room import Room
from halli_qt.flow.stay_awake import StayAwake
from halli_qt.flow.steps import Hear, Listening, Step
from halli_qt.rules.game import Game
from halli_qt.rules.modes.mode import Mode
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.setup import Setup, deal
from halli_qt.storage.bell_settings import load_tunings, save_tuning
from halli_qt.storage.disk import Mishap
from halli_qt.storage.record import Header, Pacing, Player, Record
from halli_qt.storage.settings import Choices, Settings

if TYPE_CHECKING:
    from halli_qt.storage.classes import ClassStore

_Step = TypeVar("_Step", bound=Step)


class Session(QObject):
    changed = Signal()  # the phase, or what the host can do, may be another now
    entering = Signal(object)  # every innermost Phase, even one that takes no time
    programme_began = Signal(object)
    game_prepared = Signal(object)  # a GameController, which begins once its table is there
    seats_changed = Signal()  # a seat has another player or bell
    devices_changed = Signal()  # also the input process's priority or health
    bells_failed = Signal()
    observed = Signal(object)  # Filtered or Raw

    def __init__(
        self, settings: Settings, clock: Clock | None = None, process: InputProcess | None = None
    ) -> None:
        super().__init__()
        self.settings, self.clock, self.random = settings, clock or Clock(), Random()
        self.folder = settings.folder
        self._classes: ClassStore | None = None
        self.programme: Programme | None = None
        self.bell_names = BellNames(settings, self)
        self._bells = bells = BellInput(self.clock, process or InputProcess(), self)
        self._machine = machine = Machine(chart.TOP, chart.TRANSITIONS, self.clock, self)
        self.phones = phones = PhoneBells(bells, settings, self.clock, self)
        self.room = Room(
            self.folder, self.clock, self._classes_at_hand, lambda: phones.forget(PARTY), self
        )
        self.lineup = Lineup(settings, self.room, self)
        self.phone_views = PhoneViews(phones, self.lineup, machine, self.clock, self)
        self._guest_phones = GuestPhones(phones, self.phone_views, self.lineup, machine, self)
        self._pauses = Pauses(bells, phones, self.lineup, self)
        self._step = machine.activity = Step(self)
        self._ended_game: EndedGame | None = None
        self._covers: dict[object, Hear | None] = {}
        self._display = StayAwake()
        self._display_check = self.clock.timer(self, self._keep_display)

        self._machine.entering.connect(self.entering)
        self._machine.rested.connect(self._follow_phase)
        self._pauses.changed.connect(self._note_change)
        self.lineup.changed.connect(self._note_bells)
        self.lineup.changed.connect(self.seats_changed)
        self.room.restyled.connect(self.changed)
        bells.pressed.connect(self.press)
        bells.observed.connect(self.observed)
        bells.devices_changed.connect(self.devices_changed)
        bells.process.gave_up.connect(self.bells_failed)
        bells.order(SetTunings(load_tunings(settings)))

    # Facts out

    @property
    def phase(self) -> Phase:
        return self._machine.phase

    def is_in(self, phase: Phase) -> bool:
        return self._machine.is_in(phase)

    @property
    def game(self) -> GameController | None:
        return self._step if isinstance(self._step, GameController) else None

    @property
    def game_view(self) -> GameView | None:
        return self._handle.view if self.game else None

    @property
    def rematch(self) -> Rematch | None:
        return self.game.rematch if self.game else None

    @property
    def for_little_ones(self) -> bool:
        if self.game:
            return self.game.match.header.for_little_ones
        return self.programme is not None and self.programme.for_little_ones

    @property
    def hosted(self) -> bool:
        return self.programme is None or self.programme.hosted

    @property
    def away_seats(self) -> frozenset[int]:
        return self.lineup.away

    @property
    def key_bells(self) -> list[Binding]:
        return [one for _, one in self.lineup.bindings() if one.kind is Kind.KEY]

    @property
    def needs_own_phone(self) -> bool:
        """Says whether the bells that are missing are guests' own phones, which no tap replaces."""
        lineup = self.lineup
        return lineup.seating.for_guests and not lineup.seat_short_of_a_phone(self.unplugged)

    @property
    def namesake(self) -> str:
        """Gives the name of a known player whom a new guest may be, for the host to settle."""
        return next((known.name for _, known in self._open_namesakes()), "")

    def _open_namesakes(self) -> list[tuple[Person, Person]]:
        playing = self.lineup.people if self.game else []  # their seats are in its record
        return [(new, known) for new, known in self.room.namesakes.items() if new not in playing]

    def is_a_bell(self, press: Press) -> bool:
        return self.lineup.action_of(press) is not None

    def would_join(self, press: Press) -> bool:
        """Says whether this press could take a seat, or the place of a lost bell."""
        return not (self._step.hears_any_bell or self.is_a_bell(press))

    @property
    def speed(self) -> float:
        return self.clock.speed

    @property
    def real_ms_left(self) -> int:
        """Of a phase that ends by itself."""
        return self._machine.real_ms_left

    @property
    def pause_reasons(self) -> list[PauseReason]:
        return self._pauses.reasons

    @property
    def unplugged(self) -> list[tuple[int | None, Binding]]:
        return self._pauses.unplugged

    @property
    def devices(self) -> Devices:
        return self._bells.devices

    @property
    def priority(self) -> Priority | None:
        return self._bells.priority

    @property
    def bells_running(self) -> bool:
        return self._bells.process.ready

    @property
    def bells_given_up(self) -> bool:
        return self._bells.process.given_up

    # The host's commands

    def can(self, command: Command, *details: object) -> bool:
        return self.hosted and self._machine.accepts(command, *details)

    def do(self, command: Command, *details: object) -> None:
        self._machine.report(command, *details)

    def settle_namesake(self, is_the_same: bool) -> None:
        for guest, known in self._open_namesakes()[:1]:
            del self.room.namesakes[guest]
            if is_the_same:
                self.lineup.merge(guest, known)
        self.changed.emit()

    def retune(self, tuning: Tuning) -> None:
        save_tuning(self.settings, tuning)
        self._bells.order(SetTunings(load_tunings(self.settings)))

    def observe_raw(self, device: str) -> None:
        """Until the next step."""
        self._bells.observe(device)

    # Facts in

    def press(self, press: Press) -> None:
        """Every press comes through here, keys and touches too."""
        if self._ended_game and self._ended_game.take(press):
            self.phone_views.tell_too_late(press.device)
            return
        self._guest_phones.welcome(press)
        if self._covers and not self.game:  # a game's own clock says whether a press counts
            if hear := list(self._covers.values())[-1]:
                hear(press)
        elif not self.is_in(Phase.IDLE):
            self._machine.report(Fact.PRESSED, press)

    def take_back_joining(self, presses: Iterable[Press]) -> None:
        """Frees the seats that these presses took, since they were not meant."""
        if isinstance(self._step, Joining):
            self._step.take_back(presses)

    def tap(self, t_ns: int, seat: int | None, on_draw_pile: bool = False) -> None:
        """A click or touch on a seat, or with None on the bell."""
        if (seat := self.lineup.only_pointer if seat is None else seat) is not None:
            self.press(pointer_press(t_ns, seat, on_draw_pile))

    def cover(self, screen: object, hear: Hear | None = None) -> None:
        """While a panel covers a screen, presses go to its `hear`, or nowhere."""
        self._covers[screen] = hear
        self._note_change()

    def uncover(self, screen: object) -> None:
        self._covers.pop(screen, None)
        self._note_change()

    def note(self, reason: PauseReason, holds: bool = True) -> None:
        self._pauses.note(reason, holds)

    # Programmes, and their steps. Each ends the one before it.

    def run(self, programme: Programme | None) -> None:
        """With None, nothing is being played any more."""
        ended, self.programme, self.phone_views.programme = self.programme, programme, programme
        self.leave()
        if ended and ended is not programme:
            ended.closed.emit()
            ended.blockSignals(True)
            ended.deleteLater()
        if programme and programme is not ended:
            programme.setParent(self)
            self.programme_began.emit(programme)
        if programme:
            self.phones.use_for(programme.link_purpose or self.phones.purpose)

    def start_bells(self) -> None:
        self._bells.process.start()

    def begin(self, phase: Phase, step: _Step) -> _Step:
        ended, self._step = self._step, step
        step.setParent(self)
        step.machine, step.covered = self._machine, bool(self._covers)
        self._bells.observe("")
        if phase is not Phase.IDLE:
            self.start_bells()
        self._machine.begin(phase, step)
        if isinstance(ended, GameController):
            self._ended_game = EndedGame(ended)
        ended.close()
        return step

    def leave(self) -> None:
        self.begin(Phase.IDLE, Step())

    def listen(self, hear: Hear, timed: bool = True) -> None:
        self.begin(Phase.LISTENING, Listening(hear, timed))

    def gather(self, done: Callable[[], object], starts: Starts = Starts.BY_BELLS) -> Joining:
        return self.begin(Phase.JOINING, Joining(self.lineup, self.clock, done, starts))

    def play(self, record: Record, path: Path, again: Callable[[], object] | None = None) -> None:
        """The line-up must hold its seats. A record with events is carried on.

        Over the results, the players' bells can ask for `again`.
        """
        self.leave()
        if self._ended_game and self._ended_game.path == path:
            self._ended_game = None  # the record has one writer
        match = Match(record, path, self.clock, self.folder)
        self._pauses.begin_game(record.header.setup.mode.scores_every_hand)
        self._pauses.note_out(match.shown_table.out)
        if match.shown_table.over:
            self._pauses.overrule()  # nothing can be rung on
        elif record.events:
            self._pauses.note(PauseReason.RESTART)
        game = GameController(
            match, self._machine, self.clock, self._bells, self.lineup, self._pauses
        )
        if again:
            game.rematch = Rematch(
                self.lineup, self.clock, again, lambda: self._machine.report(Fact.READY)
            )
            game.rematch.setParent(game)
        self._handle = GameHandle(game)
        self.phone_views.follow(game)
        if programme := self.programme:
            game.finished.connect(lambda: programme.note_result(game))
            programme.follow(game, self._handle)
        self.game_prepared.emit(game)
        self.begin(Phase.GAME, game)

    def close(self) -> None:
        self.run(None)
        self._keep_display()
        self._bells.process.stop()

    def open_classes(self) -> "ClassStore | None":
        """None while another copy of the app has them."""
        from halli_qt.storage.classes import ClassStore  # the first screen does without SQLite

        if not self.folder.claim():
            return None
        if self._classes:
            self._classes.refresh()
        else:
            self._classes = ClassStore(self.folder)
        return self._classes

    def forget(self, pupil_ids: Collection[str], group_id: str | None) -> Mishap | None:
        """Takes players who are being erased out of the seats, the room and the settings."""
        seats = self.lineup.seats
        if any(one in pupil_ids for seat in seats for one in seat.person.pupils):
            self.seat(self.lineup.seating, [])
        if group_id:
            self.phones.forget(link_purpose(group_id))
        return self.room.forget_pupils(pupil_ids) or self.settings.forget(pupil_ids)

    def _classes_at_hand(self) -> "ClassStore | None":
        return self._classes or self.open_classes()

    # Dealing

    def seat(self, seating: Seating, seats: Iterable[Seat]) -> None:
        self.leave()
        self.lineup.reseat(seating, seats)

    def new_seed(self) -> int:
        return self.random.randrange(2**31)

    def deal(
        self,
        game: Game,
        choices: Choices,
        seed: int | None = None,
        first: int = 0,
        mode: Mode = TABLE,
    ) -> Record:
        """Deals a fresh game to those in the line-up."""
        seed = self.new_seed() if seed is None else seed
        mode = mode.for_little_ones() if choices.pacing.little_ones else mode
        setup = deal(game, len(self.lineup.seats), seed, choices.options, first, mode)
        return self.new_record(setup, choices.pacing)

    def new_record(self, setup: Setup, pacing: Pacing, names: Sequence[str] = ()) -> Record:
        names = names or avatars.names_of([seat.player for seat in self.lineup.seats])
        players = tuple(map(self._player, self.lineup.seats, names))
        now = datetime.fromtimestamp(self.clock.calendar_ns() / 1e9).astimezone()
        return Record(Header(setup, players, pacing, now.isoformat(timespec="seconds")))

    def _player(self, seat: Seat, name: str) -> Player:
        player, bell = replace(seat.player, name=name), seat.bell or seat.spare_key
        if bell is None:
            return player
        bell = self.lineup.shared_bell or bell
        resolutions = {device.id: device.resolution_ms for device in self.devices.devices}
        usual = PHONE_RESOLUTION_MS if bell.kind is Kind.PHONE else WINDOW_RESOLUTION_MS
        resolution = resolutions.get(bell.device, usual)
        return replace(player, bell=bell.kind, resolution_ms=resolution)

    def _note_bells(self) -> None:
        if self.programme and self.game:
            self.programme.keep_bells()
        self._note_change()

    def _note_change(self) -> None:
        self._step.covered = bool(self._covers)
        self._machine.report(Fact.CHANGED)

    def _follow_phase(self) -> None:
        timed = self._step.timed or self.is_in(Phase.RUNNING) or self.is_in(Phase.COUNTDOWN)
        self._bells.order(SetPlaying(timed))
        self._bells.order(self.lineup.lamps(self._step.lit_seats()))
        if self._needs_display != self._display.awake:
            self._display_check.start(0)  # the way to the next step leads through IDLE
        self.changed.emit()

    @property
    def _needs_display(self) -> bool:
        return bool(self.programme) or not self.is_in(Phase.IDLE)

    def _keep_display(self) -> None:
        self._display.keep(self._needs_display)
