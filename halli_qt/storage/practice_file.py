"""What saved players did in practice: a few counts for each round, by player id."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from halli_qt.storage.convert import Count, Json, from_json, to_json
from halli_qt.storage.disk import Mishap
from halli_qt.storage.documents import Document
from halli_qt.storage.folder import DataFolder

FORMAT = 2
NAME = "practice.json"
_COUNTS: dict[str, Any] = {
    **dict.fromkeys(("calls", "seen", "traps", "held"), dict[str, Count]),
    **dict.fromkeys(("guesses", "guessed_games"), Count),
}


class PracticeRound(NamedTuple):
    pupil: str
    game: str
    date: datetime  # local time
    counts: dict[str, Any]  # see `_COUNTS`
    key: str = ""  # what it is stored under
    activity: str = ""  # the name of what was practised, such as "make-10"
    level: int = 0  # how hard the practice had become for this child

    @classmethod
    def from_json(cls, key: str, saved: object) -> "PracticeRound":
        """Raises ValueError if it makes no sense."""
        entry = dict(from_json(saved, Json))
        about = [entry.pop(name, None) for name in ("pupil", "game", "date")]
        pupil, game, date = from_json(about, tuple[str, str, datetime])
        counts = {name: from_json(entry[name], _COUNTS[name]) for name in entry if name in _COUNTS}
        reached = from_json([entry.get("activity", ""), entry.get("level", 0)], tuple[str, Count])
        return cls(pupil, game, date.replace(tzinfo=None), counts, key, *reached)

    def to_json(self) -> Json:
        about = {"pupil": self.pupil, "game": self.game, "date": self.date.replace(microsecond=0)}
        reached = {"activity": self.activity, "level": self.level} if self.activity else {}
        return dict(to_json(about | reached | self.counts))


# None is a round that was erased from a file that had changed meanwhile.
_Rounds = dict[str, PracticeRound | None]


class PracticeFile(Document[_Rounds]):
    """Each round has a key of its own, so new ones can join a file that could not be read."""

    def __init__(self, folder: DataFolder) -> None:
        super().__init__(folder, NAME, _Rounds, FORMAT, important=True)

    def rounds(self) -> list[PracticeRound]:
        return [one for one in (self.load() or {}).values() if one]

    def keep_all(self, rounds: Mapping[str, PracticeRound]) -> None:
        self.save({**(self.load() or {}), **rounds})

    def delete(self, is_unwanted: Callable[[PracticeRound], bool]) -> Mishap | None:
        """Waits until the rounds are gone from the disk, or returns what stands in the way."""
        rounds = self.rounds()
        kept: _Rounds = {one.key: one for one in rounds if not is_unwanted(one)}
        if len(kept) < len(rounds):
            self.save(kept, {one.key: kept.get(one.key) for one in rounds})
        return self.folder.save_and_check(self.path)

    def _from_json(self, content: Json) -> _Rounds:
        return {key: PracticeRound.from_json(key, one) for key, one in content.items() if one}

    def _to_json(self, value: _Rounds) -> Json:
        return {key: one and one.to_json() for key, one in value.items()}
