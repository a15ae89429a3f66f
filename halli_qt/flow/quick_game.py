"""A game outside a tournament, and what is remembered of it from one start to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from halli_qt.classroom.series import Series
from halli_qt.flow.gathering import Joining
from halli_qt.flow.input.bindings import (
    Binding,
    Seat,
    binding_from_json,
    controls_to_json,
    seat_from_json,
)
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.phases import Command
from halli_qt.flow.together import AllTogether
from halli_qt.rules.bots import Level
from halli_qt.rules.game import Game
from halli_qt.rules.referee import judge
from halli_qt.storage.record import Record
from halli_qt.storage.record_error import RecordError
from halli_qt.storage.record_writer import new_record_path
from halli_qt.storage.settings import Choices

if TYPE_CHECKING:
    from halli_qt.flow.session import Session

_SECTION = "last_game"


@dataclass(frozen=True, slots=True)
class LastGame:
    path: Path
    record: Record
    seats: list[Seat]
    shared_bell: Binding | None
    left: bool  # the host left it on purpose

    @property
    def interrupted(self) -> bool:
        record = self.record
        return not (self.left or judge(record.header.setup, record.events).table.over)


class QuickGame:
    def __init__(self, session: "Session") -> None:
        self._session, self._lineup, self._settings = session, session.lineup, session.settings
        self._folder = session.folder
        self.together = AllTogether(session)
        self.series = Series()

    def gather(
        self,
        game: Game,
        seed: int | None = None,
        path: Path | None = None,
        given: Choices | None = None,
        same_room: bool = False,
    ) -> Joining:
        """In the same room, All together stays on, with any saved group that plays it."""
        session, choices = self._session, given or self._settings.choices(game)
        seating, seats = self._lineup.seating, self._lineup.seats
        if not same_room:
            self.series.start_afresh()
        if not (same_room and seating.together):
            one_bell = self._settings.preferences.one_bell
            seating = Seating.of(game, choices.pacing, one_bell, may_grow=True)
            # A heat's children do not stay on: a quick game is not part of their progress.
            seats = [seat for seat in seats if not seat.player.ids]
            self.together.start_afresh(game, choices)
            if len(seats) > game.most_players and self._lineup.seating.together:
                seating = Seating.all_together()  # even where one bell is usual
        return session.gather(
            seating,
            seats,
            lambda: self.play(self._deal(game, choices, seed), path),
            waiting=[seat for seat in self._lineup.waiting if same_room or not seat.player.ids],
        )

    def share_bell(self, on: bool) -> None:
        self._session.do(Command.WAIT)
        self._settings.prefer(one_bell=on)
        if on:
            self._lineup.put_bells_aside()
        self._lineup.reseat(replace(self._lineup.seating, one_bell=on))

    def reseat(self, last: LastGame) -> None:
        self._lineup.shared_bell = self._lineup.shared_bell or last.shared_bell
        seating = self._lineup.seating
        if not last.record.header.setup.mode.own_piles and not seating.together:
            seating = Seating.all_together()
        self._lineup.reseat(seating, last.seats)

    def start_at_once(
        self,
        game: Game,
        names: Sequence[str],
        bots: Sequence[Level],
        seed: int | None = None,
        path: Path | None = None,
        given: Choices | None = None,
        together: bool = False,
    ) -> None:
        """Not by what was last chosen, so that a script always gets the same game."""
        choices = given or Choices.printed(game)
        seating = Seating.all_together() if together else Seating.of(game, choices.pacing)
        self.together.start_afresh(game, choices)
        self._session.seat(seating, [])
        for name in names:
            self._lineup.add_player(name)
        for level in bots:
            self._lineup.add_bot(level)
        self.play(self._deal(game, choices, seed), path)

    def _deal(self, game: Game, choices: Choices, seed: int | None) -> Record:
        dealer = self.together if self._lineup.seating.together else self._session
        return dealer.deal(game, choices, seed)

    def play(self, record: Record, path: Path | None = None) -> None:
        path = path or new_record_path(record.header.setup.game.name)
        if not all(player.bot for player in record.header.players):
            # Names stay in the record alone, so that erasing one there erases it everywhere.
            saved: dict[str, object] = {
                "record": self._folder.name_of(path),
                "seats": [controls_to_json(seat) for seat in self._lineup.seats],
                "shared_bell": self._lineup.shared_bell,
            }
            self._settings.store(_SECTION, saved)
        self.series.follow(path, record)
        self._session.play(record, path, partial(self.play_again, record))

    def play_again(self, like: Record) -> None:
        setup = like.header.setup
        if not setup.mode.own_piles:
            self.play(self.together.deal_again(like))
            return
        self.play(self._session.deal(setup.game, Choices(like.header.pacing, setup.options)))

    def can_be_kept(self, record: Record) -> bool:
        """Whether the first screen would offer to carry it on."""
        return not all(player.bot for player in record.header.players) and self._folder.claim()

    def give_up(self) -> None:
        self._settings.store(_SECTION, self._settings.section(_SECTION) | {"left": True})

    def resume(self, last: LastGame) -> None:
        header, self._lineup.shared_bell = last.record.header, last.shared_bell
        seating = Seating.of(header.setup.game, header.pacing, last.shared_bell is not None)
        if not header.setup.mode.own_piles:
            seating = Seating.all_together()
            self.together.start_afresh(
                header.setup.game, Choices(header.pacing, header.setup.options)
            )
        self._session.seat(seating, last.seats)
        self.play(last.record, last.path)

    def recall(self) -> LastGame | None:
        saved = self._settings.section(_SECTION)
        name, controls = saved.get("record"), saved.get("seats")
        if not (isinstance(name, str) and isinstance(controls, list)):
            return None
        try:
            record = self._folder.read_record(path := self._folder.path_of(name))
            pairs = zip(record.header.players, controls, strict=True)
            seats = [seat_from_json(*pair) for pair in pairs]
        except (RecordError, ValueError):
            return None
        shared_bell = binding_from_json(saved.get("shared_bell"))
        return LastGame(path, record, seats, shared_bell, "left" in saved)
