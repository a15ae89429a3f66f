"""Each saved player's progress, derived from the records and from their practice."""

from collections.abc import Collection, Generator, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from statistics import median
from typing import Any, NamedTuple

from halli_qt.classroom.statistics_game import tally_game
from halli_qt.classroom.tally import FEWEST_REACTIONS, Tally
from halli_qt.rules.activities import Activity
from halli_qt.storage.practice_file import PracticeRound
from halli_qt.storage.progress_index import Unsaved, look_up
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.record import Record

NO_DATE = datetime.min
_RECENT_REACTIONS = 30  # children get quicker, so a handicap goes by the latest


class Outing(NamedTuple):
    """One game, or one round of practice."""

    date: datetime
    key: str  # the record's file name or the round's key, by which it can be discarded
    activity: str  # an `Activity.key`
    tally: Tally


@dataclass(slots=True)
class Progress:
    total: Tally = field(default_factory=Tally)
    outings: list[Outing] = field(default_factory=list)  # the earliest first

    @classmethod
    def of(cls, outings: Iterable[Outing]) -> "Progress":
        outings = sorted(outings, key=lambda one: (one.date, one.key))
        return cls(Tally.sum(one.tally for one in outings), outings)

    def without(self, discarded: Collection[str]) -> "Progress":
        return self.of(one for one in self.outings if one.key not in discarded)


class Reaction(NamedTuple):
    median_ms: float
    measured: int  # how many reactions the median is taken from


def gather_progress(
    pupil_ids: Iterable[str], unsaved: Unsaved | None = None
) -> Generator[float, None, dict[str, Progress]]:
    """Yields the share that is done, so that a screen stays alive while the index is built."""
    outings: dict[str, list[Outing]] = {pupil: [] for pupil in pupil_ids}
    games = yield from look_up(outings.keys(), _summarise, unsaved or {})
    for name, summary in games.items():
        for pupil in outings.keys() & summary.keys():
            played, activity, counts = summary[pupil]
            date, tally = datetime.fromisoformat(played), Tally.from_json(counts)
            outings[pupil].append(Outing(date, name, activity, tally))
    return {pupil: Progress.of(own) for pupil, own in outings.items()}


def progress_of(pupil_ids: Iterable[str], unsaved: Unsaved | None = None) -> dict[str, Progress]:
    steps = gather_progress(pupil_ids, unsaved)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: dict[str, Progress] = end.value
            return result


def median_reactions(
    pupils: Collection[Pupil], unsaved: Unsaved | None = None
) -> dict[str, Reaction]:
    """Returns how quickly each has rung lately, leaving out those with too few reactions."""
    everyone = progress_of((one.id for one in pupils), unsaved)
    latest = {
        one.id: everyone[one.id].without(one.discarded).total.reactions_ms[-_RECENT_REACTIONS:]
        for one in pupils
    }
    return {
        pupil: Reaction(median(times), len(times))
        for pupil, times in latest.items()
        if len(times) >= FEWEST_REACTIONS
    }


def add_practice(progress: dict[str, Progress], rounds: Iterable[PracticeRound]) -> None:
    """Its chances count as a game's do."""
    outings = {pupil: list(one.outings) for pupil, one in progress.items()}
    for one in rounds:
        if one.pupil in outings:
            tally = Tally.from_json(one.counts | {"practice_rounds": 1})
            outings[one.pupil].append(Outing(one.date, one.key, one.activity or one.game, tally))
    progress.update({pupil: Progress.of(own) for pupil, own in outings.items()})


def _summarise(record: Record) -> dict[str, Any]:
    try:
        played = datetime.fromisoformat(record.header.date).replace(tzinfo=None)
    except ValueError:
        played = NO_DATE
    setup = record.header.setup
    about = [played.isoformat(), Activity.of(setup.game, setup.options).key]
    return {pupil: [*about, tally.to_json()] for pupil, tally in tally_game(record).items()}
