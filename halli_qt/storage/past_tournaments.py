"""Which records made up each tournament. It holds no names and no ids, so erasing passes it by."""

from contextlib import suppress
from dataclasses import dataclass, replace

from halli_qt.rules.game import Game
from halli_qt.rules.games import GAMES
from halli_qt.storage.convert import Json, from_json, to_json
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.tournament import Format, Heat, Tournament
from halli_qt.storage.tournament_file import TournamentFile

FORMAT = 1


@dataclass(frozen=True, slots=True)
class PastTournament:
    game: Game
    format: Format
    ranked: bool
    finished: bool
    heats: list[Heat]  # at least one
    teams: int
    left: tuple[int, ...] = ()  # the teams that had gone by its end

    @classmethod
    def of(cls, tournament: Tournament) -> "PastTournament":
        terms, heats = tournament.terms, [replace(one, holders=()) for one in tournament.heats]
        teams, left = len(tournament.teams), tuple(tournament.left)
        return cls(terms.game, terms.format, terms.ranked, tournament.finished, heats, teams, left)


class PastTournaments:
    """Each is stored under the name of its first record."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._document = Document(folder, "past-tournaments.json", Json, FORMAT)

    def keep(self, tournament: Tournament | None) -> None:
        """Call it before another tournament takes this one's place."""
        if tournament and tournament.heats:
            past = PastTournament.of(tournament)
            entry = {past.heats[0].record: to_json(past, game=past.game.name)}
            self._document.save((self._document.load() or {}) | entry, entry)

    def all(self) -> list[PastTournament]:
        """Includes the latest, which is still in its own file. Changes nothing."""
        found = {}
        for key, saved in (self._document.peek() or {}).items():
            with suppress(ValueError):  # its games are then listed one by one
                found[key] = _read(saved)
        if (latest := TournamentFile(self._folder).peek()) and latest.heats:
            found[latest.heats[0].record] = PastTournament.of(latest)
        return list(found.values())


def _read(saved: object) -> PastTournament:
    game = GAMES.get(str(from_json(saved, Json).get("game")))
    past = from_json(saved, PastTournament, game=game)
    if game is None or not past.heats:
        raise ValueError("nothing was played")
    for heat in past.heats:
        heat.check(past.teams, game)
    return past
