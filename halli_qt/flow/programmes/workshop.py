"""A workshop that children run alone: one practises, or two to four play a short game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import Signal

from halli_qt.classroom import handicaps
from halli_qt.classroom.tournament_terms import suited_choices, usual_terms, with_handicaps
from halli_qt.flow import durations
from halli_qt.flow.clock import NS_PER_MS
from halli_qt.flow.game import GameController
from halli_qt.flow.game_view import GameHandle
from halli_qt.flow.input.bindings import Binding
from halli_qt.flow.input.lineup import Seating, pointer_press
from halli_qt.flow.people import Person, Place, Seat
from halli_qt.flow.phases import Phase
from halli_qt.flow.picking import MOST_PICKED, Picking, Picks
from halli_qt.flow.programme import Programme, link_purpose
from halli_qt.flow.session import Session
from halli_qt.rules.activities import Activity
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import FlipMode
from halli_qt.storage.record_writer import new_record_path
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import with_time_limit

SECTION = "workshop"
_SHORTEST_GAME_MS, _CARDS_IN_A_GAME = 120_000, 35
_MOST_IGNORED = 4  # cards that called for a ring, with no press since, before all are taken as gone


class PupilPicture(NamedTuple):
    pupil: Pupil
    turns: int
    is_picked: bool
    bell: Binding | None


@dataclass(frozen=True, slots=True)
class WorkshopPlan:
    """It is stored until an adult ends the workshop, so that a restart is no way out."""

    group: str = ""
    pupils: tuple[str, ...] = ()
    activity: str = ""
    ends_ms: int = 0  # by the calendar
    turns: tuple[str, ...] = ()  # a pupil's id for each turn that they have had


class Workshop(Programme):
    pictures_shown = Signal()
    picked = Signal(int)  # the picture's number
    practice_wanted = Signal(object)  # for this Pupil; `go_on` follows it
    hosted = False

    def __init__(self, session: Session, store: ClassStore, plan: WorkshopPlan) -> None:
        super().__init__()
        self._session, self._clock, self._plan = session, session.clock, plan
        self._pupils = [pupil for one in plan.pupils if (pupil := store.pupil(one))]
        self._playing: list[Pupil] = []
        self._ignored = 0
        self._way_back = session.clock.timer(self, self.go_on)
        self.activity = Activity.from_key(plan.activity)
        self.link_purpose = link_purpose(plan.group)
        session.run(self)
        session.settings.store(SECTION, plan)
        session.entering.connect(self._follow_phase)
        self.closed.connect(self._stop_following)

    @classmethod
    def start(
        cls,
        session: Session,
        store: ClassStore,
        group: str,
        pupils: Sequence[Pupil],
        activity: Activity,
        minutes: float,
    ) -> "Workshop":
        ends_ms = _calendar_ms(session) + session.clock.real_ms(minutes * 60_000)
        ids = tuple(one.id for one in pupils)
        return cls(session, store, WorkshopPlan(group, ids, activity.key, ends_ms))

    @classmethod
    def carry_on(cls, session: Session) -> "Workshop | None":
        """Takes up the workshop that the app stopped in, unless its time has run out since."""
        plan, store = session.settings.load(SECTION, WorkshopPlan()), session.open_classes()
        if store and plan.ends_ms > _calendar_ms(session) and any(map(store.pupil, plan.pupils)):
            workshop = cls(session, store, plan)
            if session.phones.were_on:
                session.phones.turn_on()
            return workshop
        if store:
            session.settings.store(SECTION, {})
        return None

    @property
    def for_little_ones(self) -> bool:
        return handicaps.has_a_little_one(self._pupils)

    @property
    def real_ms_to_start(self) -> int:
        """Says how long those who are picked must keep still."""
        return self._clock.real_ms(self._picking.wait_for_more())

    def pictures(self) -> list[PupilPicture]:
        picks, turns = self._picking.picks, Counter(self._plan.turns)
        return [
            PupilPicture(pupil, turns[pupil.id], number in picks, picks.get(number))
            for number, pupil in enumerate(self._pupils)
        ]

    def go_on(self) -> None:
        zones = self._session.lineup.zones
        self._picking = Picking(self._clock, zones, self._pupils, self._time_left, self._begin_turn)
        self._session.begin(Phase.PICKING, self._picking)
        self._picking.moved.connect(self.picked)
        self.pictures_shown.emit()

    def end(self) -> None:
        self._session.settings.store(SECTION, {})
        self._session.run(None)

    def follow(self, game: GameController, handle: GameHandle) -> None:
        self._ignored = 0
        game.match.rang.connect(self._note_ring)
        game.lifted.connect(self._note_ignored_cards)
        super().follow(game, handle)

    def _time_left(self) -> float:
        return (self._plan.ends_ms - _calendar_ms(self._session)) * self._clock.speed

    def _begin_turn(self, picks: Picks) -> None:
        session, game = self._session, self.activity.game
        self._playing = pupils = [self._pupils[number] for number in picks]
        if len(pupils) == 1:
            self.practice_wanted.emit(pupils[0])
            return
        bells = [bell or Binding.of(pointer_press(0, n)) for n, bell in enumerate(picks.values())]
        seats = map(Seat, map(Person.of_pupil, pupils), map(Place, bells))
        session.seat(Seating(MOST_PICKED), seats)
        record = session.deal(game, self._choices_for(pupils))
        # A plain shuffle can leave so short a game with hardly anything to ring for.
        setup, ranked = replace(record.header.setup, calls_often=True), usual_terms(pupils).ranked
        record.header = replace(record.header, setup=setup, ranked=ranked, hosted=False)
        session.play(record, new_record_path(game.name))

    def _choices_for(self, pupils: Sequence[Pupil]) -> Choices:
        session, game = self._session, self.activity.game
        usual = session.settings.choices(game).with_sum_of(self.activity.options)
        suited = suited_choices(replace(usual_terms(pupils), game=game), usual, pupils)
        limit_ms = max(_SHORTEST_GAME_MS, _CARDS_IN_A_GAME * suited.pacing.pace_ms)
        pacing = replace(suited.pacing, flip_mode=FlipMode.AUTO, lively=False)
        choices = with_time_limit(Choices(pacing, suited.options), limit_ms)
        return with_handicaps(choices, [[one] for one in pupils], session.folder)

    def _follow_phase(self, phase: Phase) -> None:
        """Nothing may wait for a host, so results and pauses lead back to the pictures."""
        game = self._session.game
        if phase is Phase.ROUND_OVER or (phase is Phase.OVER and game and game.match.referee.rings):
            turns = (*self._plan.turns, *(one.id for one in self._playing))
            self._plan, self._playing = replace(self._plan, turns=turns), []
            self._session.settings.store(SECTION, self._plan)
        if phase is Phase.OVER:
            self._way_back.start(self._clock.real_ms(durations.STANDINGS))
        elif phase is Phase.PAUSED:
            self._way_back.start(self._clock.real_ms(durations.PAUSE_WITHOUT_HOST))
        elif self._ignored > _MOST_IGNORED and self._session.is_in(Phase.RUNNING):
            self._way_back.start(0)
        else:
            self._way_back.stop()

    def _stop_following(self) -> None:
        self._session.entering.disconnect(self._follow_phase)
        self._way_back.stop()

    def _note_ring(self) -> None:
        self._ignored = 0

    def _note_ignored_cards(self) -> None:
        assert self._session.game
        match = self._session.game.match
        setup = match.header.setup
        self._ignored += setup.game.read(match.shown_table.visible, setup.options).calls


def _calendar_ms(session: Session) -> int:
    return session.clock.calendar_ns() // NS_PER_MS
