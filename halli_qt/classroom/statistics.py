"""Each saved player's progress, derived from the records and from their practice."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from statistics import median
from typing import Any, NamedTuple

from halli_qt.classroom.statistics_game import tally_game
from halli_qt.classroom.tally import FEWEST_REACTIONS, Tally
from halli_qt.storage.practice_file import PracticeRound
from halli_qt.storage.progress_index import Unsaved, look_up
from halli_qt.storage.record import Record

_RECENT_REACTIONS = 30  # children get quicker, so a handicap goes by the latest


@dataclass(slots=True)
class Progress:
    total: Tally = field(default_factory=Tally)
    games: list[tuple[datetime, Tally]] = field(default_factory=list)  # those with a date


class Reaction(NamedTuple):
    median_ms: float
    measured: int  # how many reactions the median is taken from


class Timeline(NamedTuple):
    by_day: bool  # else game by game
    points: list[tuple[datetime, Tally]]  # earliest first


def gather_progress(
    pupil_ids: Iterable[str], unsaved: Unsaved | None = None
) -> Generator[float, None, dict[str, Progress]]:
    """Yields the share that is done, so that a screen stays alive while the index is built."""
    return look_up(list(pupil_ids), _summarise, _added_up, unsaved or {})


def progress_of(pupil_ids: Iterable[str], unsaved: Unsaved | None = None) -> dict[str, Progress]:
    steps = gather_progress(pupil_ids, unsaved)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: dict[str, Progress] = end.value
            return result


def median_reactions(
    pupil_ids: Iterable[str], unsaved: Unsaved | None = None
) -> dict[str, Reaction]:
    """Returns how quickly each has rung lately, leaving out those with too few reactions."""
    everyone = progress_of(pupil_ids, unsaved)
    latest = {pupil: one.total.reactions_ms[-_RECENT_REACTIONS:] for pupil, one in everyone.items()}
    return {
        pupil: Reaction(median(times), len(times))
        for pupil, times in latest.items()
        if len(times) >= FEWEST_REACTIONS
    }


def add_practice(progress: Mapping[str, Progress], rounds: Iterable[PracticeRound]) -> None:
    """Its chances count as a game's do."""
    for one in rounds:
        if own := progress.get(one.pupil):
            tally = Tally.from_json(one.counts | {"practice_rounds": 1})
            own.total.add(tally)
            own.games.append((one.date, tally))


def together(everyone: Iterable[Progress]) -> Progress:
    """A whole group as one player."""
    whole = Progress()
    for progress in everyone:
        keep = (lambda tally: tally) if progress.total.takes_part else _without_traps
        whole.total.add(keep(progress.total))
        whole.games += [(played, keep(tally)) for played, tally in progress.games]
    return whole


def _without_traps(tally: Tally) -> Tally:
    return replace(tally, traps=Counter(), held=Counter())


def timeline(progress: Progress) -> Timeline:
    """A point for each day of play; on the first day, one for each game."""
    by_day = len({played.date() for played, _ in progress.games}) > 1
    points: defaultdict[datetime, Tally] = defaultdict(Tally)
    for played, tally in progress.games:
        points[datetime.combine(played, time()) if by_day else played].add(tally)
    return Timeline(by_day, sorted(points.items()))


def _summarise(record: Record) -> dict[str, Any]:
    try:
        played = datetime.fromisoformat(record.header.date).replace(tzinfo=None).isoformat()
    except ValueError:
        played = ""
    return {pupil: [played, tally.to_json()] for pupil, tally in tally_game(record).items()}


def _added_up(games: list[Any]) -> Progress:
    progress = Progress()
    for played, values in sorted(games, key=lambda game: game[0]):
        tally = Tally.from_json(values)
        progress.total.add(tally)
        if played:
            progress.games.append((datetime.fromisoformat(played), tally))
    return progress
