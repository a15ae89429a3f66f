"""The file that holds the latest tournament."""

import os
from collections.abc import Collection

from halli_qt.rules.games import GAMES
from halli_qt.storage.convert import Json, from_json, to_json
from halli_qt.storage.disk import Mishap
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder
from halli_qt.storage.settings import Choices
from halli_qt.storage.tournament import Format, Terms, Tournament

FORMAT = 2
PARTY_FILE = "knock-out.json"  # apart from a class's tournament, which it must not replace


class TournamentFile(Document[Tournament]):
    def __init__(self, folder: DataFolder, name: str = "tournament.json") -> None:
        super().__init__(folder, name, Tournament, FORMAT, important=True)

    def holds_unfinished(self) -> bool:
        """Changes nothing. A damaged file counts, so that resuming it says what is wrong."""
        tournament = self.peek()
        return not tournament.finished if tournament else os.path.lexists(self.path)

    def forget(self, pupil_ids: Collection[str]) -> Mishap | None:
        """Erases players, and returns any obstacle. A tournament with nobody left is over."""
        tournament = self.load()
        if tournament and not tournament.pupil_ids.isdisjoint(pupil_ids):
            tournament.forget(pupil_ids)
            tournament.finished |= not any(tournament.teams)
            self.save(tournament)
        return self.folder.save_and_check(self.path)

    def _to_json(self, value: Tournament) -> Json:
        terms = to_json(value.terms, game=value.terms.game.name)
        content = to_json(value, terms=terms, choices=value.choices.to_json())
        return {"game": terms.pop("game"), **content, "terms": terms}

    def _from_json(self, content: Json) -> Tournament:
        if (game := GAMES.get(str(content.get("game")))) is None:
            raise ValueError("unknown game")
        terms = from_json(content.get("terms"), Terms, game=game)
        choices = Choices.from_json(game, content.get("choices"))
        # The records hold the results too, so the tournament does without unusable ones.
        results = notes if isinstance(notes := content.get("results"), dict) else {}
        tournament = from_json(content, Tournament, terms=terms, choices=choices, results=results)
        if terms.bells > game.most_players:
            raise ValueError("it has too many bells")
        if terms.format is Format.RELAY and any(tournament.teams[terms.bells :]):
            raise ValueError("a relay has one line for each bell")
        for heat in tournament.heats:
            heat.check(len(tournament.teams), game)
        return tournament
