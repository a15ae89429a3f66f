"""All together outside the game itself: who takes part, on what terms, and the deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from halli_qt import avatars
from halli_qt.classroom import handicaps
from halli_qt.classroom.statistics import median_reactions
from halli_qt.classroom.tournament_terms import usual_terms
from halli_qt.flow.input.lineup import Seating
from halli_qt.flow.phases import Command
from halli_qt.rules.game import Game
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.setup import deal
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Player, Record
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Handicaps

if TYPE_CHECKING:
    from halli_qt.flow.session import Session


class AllTogether(QObject):
    group_invited = Signal(object)  # with the Game that suits it. Its members now have to join.

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session, self._lineup = session, session.lineup
        self._pupils: dict[str, Pupil] = {}
        self.little_ones = self.evens_out = False
        self._ranked = True
        self._lineup.changed.connect(self._wait_for_host)

    def start_afresh(self, game: Game, choices: Choices) -> None:
        """For players who are no saved group, it is as gentle as the host has made this game."""
        self._pupils, self.evens_out, self._ranked = {}, False, True
        self.little_ones = _is_gentle(choices)

    def invite(self, pupils: Sequence[Pupil]) -> None:
        """Those who are here are called one by one. A picture that two share goes to the first."""
        here = [pupil for pupil in pupils if not pupil.absent]
        terms, players = usual_terms(here), list[Player]()
        for pupil in here:
            given = [player.avatar for player in players]
            avatar = pupil.avatar
            if avatar in given:
                avatar = avatars.least_used([*given, *(one.avatar for one in here)])
            players.append(Player(pupil.name, avatar, (pupil.id,)))
        self._pupils = {pupil.id: pupil for pupil in here}
        self.little_ones, self.evens_out = handicaps.has_a_little_one(here), False
        self._ranked = terms.ranked  # as in its tournaments
        self._session.seat(Seating.all_together(players), [])
        self.group_invited.emit(terms.game)

    def switch(self, game: Game, on: bool) -> None:
        """While players join. Off, those for whom the printed game has no seat wait."""
        self._session.do(Command.WAIT)
        printed = Seating.of(game, self._session.settings.choices(game).pacing, may_grow=True)
        seating = Seating.all_together() if on else printed
        seats, most = self._lineup.seats, seating.most_players
        self._lineup.waiting[:0] = [seat for seat in seats[most:] if not seat.player.bot]
        self._lineup.reseat(seating, seats[:most])

    def deal(self, game: Game, choices: Choices, seed: int | None = None) -> Record:
        seed = self._session.new_seed() if seed is None else seed
        if self.little_ones and not _is_gentle(choices):
            gentle = Choices.little_ones(game)
            options = replace(choices.options, grace_ms=gentle.options.grace_ms)
            pace_ms = max(choices.pacing.pace_ms, gentle.pacing.pace_ms)
            pacing = replace(choices.pacing, pace_ms=pace_ms, lively=False, little_ones=True)
            choices = Choices(pacing, options)
        choices, players = choices.for_all_together(), [seat.player for seat in self._lineup.seats]
        options = replace(choices.options, handicap_ms=self._handicaps(players))
        mode = ALL_TOGETHER.for_little_ones() if self.little_ones else ALL_TOGETHER
        setup = deal(game, len(players), seed, options, mode=mode)
        record = self._session.new_record(setup, choices.pacing, avatars.names_of(players))
        record.header = replace(record.header, ranked=self._ranked)
        return record

    def deal_again(self, like: Record) -> Record:
        header, session = like.header, self._session
        setup, names = header.setup, [player.name for player in header.players]
        setup = deal(setup.game, setup.players, session.new_seed(), setup.options, mode=setup.mode)
        record = session.new_record(setup, header.pacing, names)
        record.header = replace(record.header, ranked=header.ranked)
        return record

    def _wait_for_host(self) -> None:
        """A room takes its time to join, and one press too many must not change the game unseen."""
        if self._lineup.seating.together and self._session.can(Command.WAIT):
            self._session.do(Command.WAIT)

    def _handicaps(self, players: Sequence[Player]) -> tuple[int, ...]:
        seats = [[self._pupils[one] for one in p.ids if one in self._pupils] for p in players]
        kind = Handicaps.SUGGESTED if self.evens_out else Handicaps.BY_HAND
        return handicaps.for_heat(seats, kind, median_reactions(self._pupils))


def _is_gentle(choices: Choices) -> bool:
    return choices.pacing.little_ones
