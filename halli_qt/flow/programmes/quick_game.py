"""One game after another, for whoever is here or for the members of a class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import Signal

from halli_qt import avatars
from halli_qt.classroom import handicaps
from halli_qt.classroom.heats import MINUTE_MS
from halli_qt.classroom.tournament_terms import usual_terms, with_handicaps
from halli_qt.flow.game import GameController
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.joining import Starts
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.phases import Command
from halli_qt.flow.programme import Programme, link_purpose
from halli_qt.flow.programmes.last_game import SECTION, LastGame, StoredGame
from halli_qt.flow.programmes.party import count_towards_evening
from halli_qt.flow.session import Session
from halli_qt.rules.activities import Activity
from halli_qt.rules.bots import Level
from halli_qt.rules.game import Game
from halli_qt.rules.modes.mode import Mode
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.setup import MODES
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import FlipMode, Record
from halli_qt.storage.record_writer import new_record_path
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import with_time_limit

_PARTY_LIMIT_MS = 5 * 60_000


@dataclass(frozen=True, slots=True)
class GamePlan:
    """These are a quick game's settings. The last game's are stored with its record."""

    game: Game
    mode: Mode | None = None  # None leaves it to the number of people who are here
    choices: Choices | None = None  # None takes those that the host has stored
    group: str = ""  # a class's id
    pupils: tuple[str, ...] = ()  # those of its members who are called to the bells, one by one
    ranked: bool = True
    in_party: bool = False
    seed: int | None = None
    path: Path | None = None

    @classmethod
    def for_class(
        cls, group: str, here: Sequence[Pupil], activity: Activity, minutes: int
    ) -> "GamePlan":
        """Plans All together on the terms that suit these children."""
        game, gentle = activity.game, handicaps.has_a_little_one(here)
        usual = (Choices.little_ones if gentle else Choices.usual)(game, ALL_TOGETHER)
        choices = with_time_limit(usual.with_sum_of(activity.options), minutes * MINUTE_MS)
        ids = tuple(one.id for one in here)
        return cls(game, ALL_TOGETHER, choices, group, ids, usual_terms(here).ranked)

    @classmethod
    def for_party(cls, game: Game) -> "GamePlan":
        """Plans the printed game, kept short since other guests are waiting for the table."""
        choices = with_time_limit(Choices.usual(game), _PARTY_LIMIT_MS)
        return cls(game, TABLE, choices, in_party=True)

    @classmethod
    def like(cls, last: LastGame) -> "GamePlan":
        header, stored = last.record.header, last.stored
        setup = header.setup
        choices = Choices(header.pacing, replace(setup.options, handicap_ms=()))
        mode = MODES[setup.mode.name]
        return cls(
            setup.game, mode, choices, stored.group, stored.pupils, header.ranked, stored.in_party
        )

    def of_game(self, game: Game) -> "GamePlan":
        """Plans another game for the same players, as gentle as this one."""
        if game is self.game:
            return self
        gentle = self.choices and self.choices.pacing.little_ones
        choices = Choices.little_ones(game, self.mode or TABLE) if gentle else None
        return replace(self, game=game, choices=choices)


class QuickGame(Programme):
    gathering = Signal(object)  # Joining

    def __init__(self, session: Session, plan: GamePlan) -> None:
        super().__init__()
        self._session, self._lineup, self._room = session, session.lineup, session.room
        session.leave()
        self._room.refresh()
        self._room.remove_robots(but=self._lineup.people)
        too_many = len(self._room.here) > plan.game.most_players
        usual = ALL_TOGETHER if too_many and not self._room.keeps_to_the_table else TABLE
        self.plan = replace(plan, mode=plan.mode or usual)
        self._one_bell = session.settings.preferences.one_bell and not plan.in_party
        self._path: Path | None = None
        self._take_over()

    @classmethod
    def carry_on(cls, session: Session, last: LastGame) -> "QuickGame":
        programme = cls(session, GamePlan.like(last))
        programme._seat_again(last)
        if session.phones.were_on and session.phone_views.seated:
            session.phones.turn_on()
        programme.play(last.record, last.path)
        return programme

    @property
    def mode(self) -> Mode:
        return self.plan.mode or TABLE

    @property
    def choices(self) -> Choices:
        """These are the choices in force: the next game is played exactly by them."""
        plan = self.plan
        stored = plan.choices or self._session.settings.choices(plan.game, self.mode)
        return stored.in_force(plan.game, self.mode)

    @property
    def for_little_ones(self) -> bool:
        return self.choices.pacing.little_ones

    @property
    def can_be_kept(self) -> bool:
        """Says whether the first screen would offer to carry its game on."""
        return not all(one.bot for one in self._lineup.people) and self._session.folder.claim()

    @property
    def has_earlier_players(self) -> bool:
        return not self.plan.pupils and LastGame.recall(self._session) is not None

    @property
    def has_others_waiting(self) -> bool:
        return bool(self._lineup.waiting)

    @property
    def wins(self) -> list[int]:
        """Gives each seat's wins this evening, from the second game on."""
        people = self._lineup.people
        played_before = any(self._room.games_of(one) > 1 for one in people)
        return [self._room.score(one).wins for one in people] if played_before else []

    # Joining

    def go_on(self) -> None:
        """Opens the joining, where those who had a seat still have it."""
        seats, plan = self._lineup.seats, self.plan
        if plan.pupils:
            self._gather([seat for seat in seats if seat.person.id in plan.pupils])
        else:
            self._gather([seat for seat in seats if seat.person in self._room.here])

    def call_to_tablets(self) -> None:
        """Opens a class's joining, with a child at each of its tablets that is connected."""
        tablets = self._session.phones.connected_bells(self.link_purpose)
        self._gather([*map(Seat, self._invited(), map(Place, tablets))])

    def call_next_players(self) -> None:
        """Opens the joining for those who have played least this evening."""
        room, seating = self._room, self._seating()
        people = sorted(room.here, key=lambda one: (bool(room.away_ms(one)), room.games_of(one)))
        self._gather(self._lineup.seats_for(people[: seating.most_players], seating))

    def seat_earlier_players(self) -> None:
        if last := LastGame.recall(self._session):
            earlier = GamePlan.like(last).of_game(self.plan.game)
            keeps_terms = earlier.pupils or not earlier.ranked
            mode = earlier.mode if earlier.mode is not TABLE else self.mode
            self.plan = earlier if keeps_terms else replace(self.plan, mode=mode)
            self._take_over()
            self._seat_again(last)
            self.go_on()

    def switch_mode(self, mode: Mode) -> None:
        """Those for whom the printed game has no seat wait."""
        self._session.do(Command.WAIT)
        self.plan = replace(self.plan, mode=mode)
        self._room.keeps_to_the_table = mode is TABLE
        self._lineup.reseat(self._seating())
        self._lineup.follow_room()

    def share_bell(self, on: bool) -> None:
        self._session.do(Command.WAIT)
        self._session.settings.prefer(one_bell=on)
        self._one_bell = on
        self._lineup.reseat(self._seating())

    def choose(self, choices: Choices) -> None:
        """A class's choices hold for this programme only. The guests' are stored."""
        if not self.plan.pupils:
            self._session.settings.choose(self.plan.game, choices, self.mode)
        self.plan = replace(self.plan, choices=choices if self.plan.pupils else None)

    # Playing

    def seat(self, seats: Sequence[Seat]) -> None:
        self._session.seat(self._seating(), seats)

    def start_at_once(self, names: Sequence[str], bots: Sequence[Level]) -> None:
        """Ignores all that is stored, so that a script always gets the same game."""
        plan, self._one_bell = self.plan, False
        self.plan = replace(plan, choices=plan.choices or Choices.printed(plan.game, self.mode))
        self._room.leave(self._room.here)
        self.seat([])
        self._room.remove_robots()
        for name in names:
            self._lineup.add_player(name)
        for level in bots:
            self._lineup.add_bot(level)
        self._deal()

    def play(self, record: Record, path: Path | None = None) -> None:
        self._path = path = path or new_record_path(record.header.setup.game.name)
        self.keep_bells()
        self._session.play(record, path, self.play_again)

    def play_again(self) -> None:
        """Deals to those who are still here, and to whoever has come meanwhile."""
        lineup = self._lineup
        self._session.leave()
        away = [lineup.people[seat] for seat in lineup.away]
        lineup.pass_over([one for one in lineup.people if one in away or not one.here])
        lineup.follow_room()
        if lineup.complete:
            self._deal()
        else:
            self.go_on()

    def give_up(self) -> None:
        settings = self._session.settings
        settings.store(SECTION, replace(settings.load(SECTION, StoredGame()), left=True))

    def keep_bells(self) -> None:
        session, lineup, plan = self._session, self._lineup, self.plan
        if self._path and not all(one.bot for one in lineup.people):
            seats = tuple((seat.bell, seat.flipper, seat.spare_key) for seat in lineup.seats)
            people, name = (
                tuple(one.id for one in lineup.people),
                session.folder.name_of(self._path),
            )
            terms = plan.group, plan.pupils, plan.in_party
            session.settings.store(
                SECTION, StoredGame(name, seats, people, lineup.shared_bell, *terms)
            )

    def note_result(self, game: GameController) -> None:
        count_towards_evening(game)

    def _take_over(self) -> None:
        self.for_guests, self.asks_names = not self.plan.pupils, self.plan.in_party
        self.link_purpose = link_purpose(self.plan.group)
        self._session.run(self)

    def _seating(self) -> Seating:
        plan, mode = self.plan, self.mode
        return Seating(
            mode.most_players(plan.game),
            players_flip=self.choices.pacing.flip_mode is FlipMode.PLAYERS,
            one_bell=self._one_bell and not mode.scores_every_hand,
            for_guests=not plan.pupils,
            lends_bells=mode is TABLE and (plan.in_party or self._room.keeps_to_the_table),
            invited=self._invited(),
        )

    def _pupils(self) -> dict[str, Pupil]:
        store = self._session.open_classes() if self.plan.pupils else None
        return {one: pupil for one in self.plan.pupils if store and (pupil := store.pupil(one))}

    def _invited(self) -> tuple[Person, ...]:
        """A picture that two of them share goes to the first."""
        people = [Person.of_pupil(pupil) for pupil in self._pupils().values()]
        for number, person in enumerate(people):
            if any(one.avatar == person.avatar for one in people[:number]):
                person.avatar = avatars.least_used(one.avatar for one in people)
        return tuple(people)

    def _seat_again(self, last: LastGame) -> None:
        self._one_bell = last.stored.shared_bell is not None
        self._session.leave()
        self._lineup.shared_bell = last.stored.shared_bell
        self.seat(last.seats(self._session))

    def _gather(self, seats: Sequence[Seat]) -> None:
        session, lineup = self._session, self._lineup
        self.seat(seats)
        lineup.follow_room()
        # Scanning a code, or calling a class, takes longer than a game would wait.
        is_slow = session.phones.on or self.mode is not TABLE
        by_host = is_slow and (not lineup.complete or bool(lineup.expected))
        self.gathering.emit(
            session.gather(self._deal, Starts.BY_HOST if by_host else Starts.BY_BELLS)
        )

    def _deal(self) -> None:
        plan, choices, lineup = self.plan, self.choices, self._lineup
        if self.for_guests:
            self._room.keeps_to_the_table = self.mode is TABLE and bool(lineup.waiting)
        if pupils := self._pupils():
            seats = [[pupils[one] for one in p.pupils if one in pupils] for p in lineup.people]
            choices = handicaps.paced_for([one for seat in seats for one in seat], choices)
            choices = with_handicaps(choices, seats, self._session.folder)
        record = self._session.deal(plan.game, choices, plan.seed, mode=self.mode)
        record.header = replace(record.header, ranked=plan.ranked)
        self.plan = replace(plan, seed=None, path=None)
        self.play(record, plan.path)
